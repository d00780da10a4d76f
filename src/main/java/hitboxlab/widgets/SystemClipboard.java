package hitboxlab.widgets;

import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.TransferHandler;
import javax.swing.text.JTextComponent;

/** The system's clipboard. Windows refuses it while another program has it open, so every use can fail. */
public final class SystemClipboard {
    private static final String BUSY = "error.clipboard.busy";

    /** A test puts a busy one in its place. */
    static Supplier<Clipboard> system = () -> Toolkit.getDefaultToolkit().getSystemClipboard();

    private SystemClipboard() {}

    /** The text is empty if the clipboard holds none. This waits for whichever program owns the clipboard, so keep it off Swing's thread. */
    public static String text() throws BadInput {
        try {
            return String.valueOf(system.get().getData(DataFlavor.stringFlavor));
        } catch (UnsupportedFlavorException | IOException none) {
            return "";
        } catch (IllegalStateException busy) {
            throw new BadInput(BUSY);
        }
    }

    /** The host is told either {@code copied} or why nothing was. */
    public static void copy(String text, ViewHost host, Message copied) {
        if (put(new StringSelection(text), host::showError)) {
            host.showNotice(copied);
        }
    }

    public static void copy(Image image, ViewHost host, Message copied) {
        if (put(new Picture(image), host::showError)) {
            host.showNotice(copied);
        }
    }

    /** Says whether it worked. If it did not, {@code refused} hears why. */
    public static boolean put(Transferable content, Consumer<Message> refused) {
        try {
            system.get().setContents(content, null);
            return true;
        } catch (IllegalStateException busy) {
            refused.accept(Message.of(BUSY));
            return false;
        }
    }

    /** Swing's own copy, cut and paste only beep at a busy clipboard. This says whether anything was copied. */
    public static boolean copyFrom(JTextComponent field, Consumer<Message> refused) {
        String selected = field.getSelectedText();
        return selected != null && put(new StringSelection(selected), refused);
    }

    public static void cutFrom(JTextComponent field, Consumer<Message> refused) {
        if (copyFrom(field, refused)) {
            field.replaceSelection("");
        }
    }

    public static void pasteInto(JTextComponent field, Consumer<Message> refused) {
        Transferable content;
        try {
            content = system.get().getContents(null);
        } catch (IllegalStateException busy) {
            refused.accept(Message.of(BUSY));
            return;
        }
        if (content != null) {
            field.getTransferHandler().importData(new TransferHandler.TransferSupport(field, content));
        }
    }

    private record Picture(Image image) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return DataFlavor.imageFlavor.equals(flavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) {
                throw new UnsupportedFlavorException(flavor);
            }
            return image;
        }
    }
}
