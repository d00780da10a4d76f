package hitboxlab.shell.view;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.TransferHandler;

/** Opens a file that is dropped on the window. */
final class FileDrop extends TransferHandler {
    private final transient Consumer<Path> open;

    FileDrop(Consumer<Path> open) {
        this.open = open;
    }

    @Override
    public boolean canImport(TransferSupport drop) {
        boolean files = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
        if (files && drop.isDrop()) {
            // A move would make the file manager delete the original.
            drop.setDropAction(COPY);
        }
        return files;
    }

    @Override
    public boolean importData(TransferSupport drop) {
        try {
            if (drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                    && !files.isEmpty()
                    && files.get(0) instanceof File first) {
                open.accept(first.toPath());
                return true;
            }
            return false;
        } catch (UnsupportedFlavorException | IOException notFiles) {
            return false;
        }
    }
}
