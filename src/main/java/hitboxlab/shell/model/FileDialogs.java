package hitboxlab.shell.model;

import hitboxlab.text.Message;
import java.nio.file.Path;
import java.util.Optional;

/** The questions that file work puts to the user. They are asked on the window's thread. */
public interface FileDialogs {
    enum Answer {
        SAVE,
        DISCARD,
        CANCEL
    }

    Optional<Path> fileToOpen(Optional<Path> folder);

    Optional<Path> fileToSave(Optional<Path> folder, String suggestion, FileKind kind);

    boolean mayReplace(Message question);

    Answer aboutUnsavedChanges(Path file);
}
