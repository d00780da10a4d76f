package hitboxlab.cli;

import hitboxlab.files.TextFile;
import hitboxlab.files.table.CsvText;
import hitboxlab.text.BadInput;
import hitboxlab.text.Translator;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a subcommand's CSV goes: to standard output, or to a file for a spreadsheet. */
final class TableOutput {
    interface Rows {
        void writeTo(PrintWriter out) throws IOException;
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.csv",
            descriptionKey = "spreadsheet")
    private @Nullable String name;

    Optional<Path> file() throws BadInput {
        return name == null ? Optional.empty() : Optional.of(TextFile.path(name));
    }

    void write(Console console, String input, Rows rows) throws BadInput {
        if (name == null) {
            try {
                rows.writeTo(console.out());
                return;
            } catch (IOException failure) {
                throw new BadInput("error.output");
            }
        }
        Path file = Subcommand.outputPath(name, input);
        if (!TextFile.name(file).toLowerCase(Locale.ROOT).endsWith(".csv")) {
            throw new BadInput("error.table.ending", file);
        }
        TextFile.save(file, bytes -> {
            PrintWriter out = new PrintWriter(bytes, false, StandardCharsets.UTF_8);
            out.print(CsvText.FOR_EXCEL);
            rows.writeTo(out);
            if (out.checkError()) {
                throw new IOException(Translator.english().say("error.output"));
            }
        });
    }
}
