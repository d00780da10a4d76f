package hitboxlab.cli;

import hitboxlab.files.DecodedFile;
import hitboxlab.files.TextFile;
import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import java.io.InputStream;
import java.nio.file.Path;

/** Where a subcommand's FILE comes from: a path, or standard input for "-". */
record InputSource(String name, InputStream standardInput) {
    /** Whether the input is this very file, under any name. */
    static boolean isThe(String name, Path file) throws BadInput {
        return TextFile.isSame(TextFile.path(name.equals("-") ? "/dev/stdin" : name), file);
    }

    InputStream open() throws BadInput {
        return name.equals("-") ? standardInput : TextFile.open(TextFile.path(name));
    }

    String text(Language language) throws BadInput {
        return read(language).text();
    }

    DecodedFile read(Language language) throws BadInput {
        return TextFile.read(open(), name, language, null);
    }
}
