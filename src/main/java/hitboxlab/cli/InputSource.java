package hitboxlab.cli;

import hitboxlab.files.DecodedFile;
import hitboxlab.files.TextFile;
import hitboxlab.text.BadInput;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a subcommand's FILE comes from: a path, or standard input for "-". */
record InputSource(String name, Console console) {
    /** The path of a subcommand's output, which must not be its input. */
    static Path outputPath(String output, @Nullable String input) throws BadInput {
        Path path = TextFile.path(output);
        if (input != null) {
            TextFile.requireApart(path, TextFile.path(input.equals("-") ? "/dev/stdin" : input));
        }
        return path;
    }

    InputStream open() throws BadInput {
        return name.equals("-") ? console.in() : TextFile.open(TextFile.path(name));
    }

    DecodedFile read() throws BadInput {
        return TextFile.read(open(), name, console.encoding());
    }
}
