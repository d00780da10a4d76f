package hitboxlab.cli;

import hitboxlab.files.TextFile;
import hitboxlab.files.table.Table;
import hitboxlab.text.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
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
    int run(Console console) throws BadInput {
        try (InputStream in = console.open(file)) {
            Table table = new Table(in, file, console.encoding(), console::doubt);
            return output.write(console, file, csv -> print(table, csv, console));
        } catch (IOException failure) {
            throw TextFile.trouble(file, failure);
        }
    }

    private int print(Table table, PrintWriter out, Console console) throws IOException {
        AnswerKey key = new AnswerKey(out, table.hasMoves(), engines);
        int status = Exit.DONE;
        // Looking for a closed pipe or a full disk flushes the output, so it is not done on every row.
        for (long rows = 1; rows % ROWS_BETWEEN_LOOKS != 0 || !out.checkError(); rows++) {
            try {
                Table.Row row = table.next();
                if (row == null) {
                    break;
                }
                key.write(row);
            } catch (BadInput bad) {
                console.warn(bad.reason());
                status = Exit.UNUSABLE;
            }
        }
        return status;
    }
}
