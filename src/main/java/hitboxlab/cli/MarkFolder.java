package hitboxlab.cli;

import hitboxlab.files.TextFile;
import hitboxlab.shell.marks.MarkSheet;
import hitboxlab.text.BadInput;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "mark")
final class MarkFolder extends Subcommand {
    @Parameters(paramLabel = "FOLDER", descriptionKey = "folder")
    private String folder = ".";

    @CommandLine.Mixin
    private TableOutput output = new TableOutput();

    @Override
    int run(Console console) throws BadInput {
        MarkSheet all = MarkSheet.of(TextFile.path(folder));
        MarkSheet sheet = output.file().map(all::without).orElse(all);
        sheet.warning().ifPresent(console::doubt);
        return output.write(console, csv -> {
            sheet.write(csv, console.language().get());
            return Exit.DONE;
        });
    }
}
