package hitboxlab.cli;

import hitboxlab.files.TextFile;
import hitboxlab.files.table.Table;
import hitboxlab.text.BadInput;
import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "check")
final class Check extends Subcommand {
    private static final int ROWS_BETWEEN_LOOKS = 4_096;

    @Parameters(paramLabel = "FILE", descriptionKey = "table")
    private String file = "-";

    @Option(names = "--engines")
    private boolean engines;

    @CommandLine.Mixin
    private TableOutput output = new TableOutput();

    @Override
    void run(Console console) throws BadInput {
        try (InputStream in = console.open(file)) {
            Table table = new Table(in, file, console.encoding(), console::doubt);
            output.write(console, file, csv -> {
                AnswerKey key = new AnswerKey(csv, table.hasMoves(), engines);
                // Looking for a closed pipe or a full disk flushes the output, so it is not done on every row.
                table.forEach(
                        key::write, this::leaveOut, rows -> (rows + 1) % ROWS_BETWEEN_LOOKS != 0 || !csv.checkError());
            });
        } catch (IOException failure) {
            throw TextFile.trouble(file, failure);
        }
    }
}
