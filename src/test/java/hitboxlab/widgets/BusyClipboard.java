package hitboxlab.widgets;

import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.ClipboardOwner;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.util.function.Supplier;

/** From when it is installed until it is closed, the program's clipboard fails as a busy one does on Windows. */
public final class BusyClipboard extends Clipboard implements AutoCloseable {
    private final Supplier<Clipboard> usual = SystemClipboard.system;

    @SuppressWarnings("StaticAssignmentInConstructor") // Closing puts the usual clipboard back.
    private BusyClipboard() {
        super("busy");
    }

    public static BusyClipboard install() {
        BusyClipboard busy = new BusyClipboard();
        SystemClipboard.system = () -> busy;
        return busy;
    }

    @Override
    public void close() {
        SystemClipboard.system = usual;
    }

    @Override
    public synchronized void setContents(Transferable contents, ClipboardOwner owner) {
        throw busy();
    }

    @Override
    public synchronized Transferable getContents(Object requestor) {
        throw busy();
    }

    @Override
    public Object getData(DataFlavor flavor) {
        throw busy();
    }

    private static IllegalStateException busy() {
        return new IllegalStateException("cannot open system clipboard");
    }
}
