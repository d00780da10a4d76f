package hitboxlab.shell.model;

import hitboxlab.files.EncodingChoice;
import hitboxlab.text.Message;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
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

    Optional<Path> folderToOpen(Optional<Path> folder);

    Optional<String> askForText(Message question);

    /** The key is that of the button which agrees. */
    boolean confirm(Message question, String buttonKey);

    /** The answer is empty if the user takes none of the choices. */
    Optional<Charset> chooseEncoding(Path file, List<EncodingChoice> choices);

    Answer aboutUnsavedChanges(Path file);
}
