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
        MarkSheet all = MarkSheet.of(TextFile.path(folder)).readAs(console.encoding());
        MarkSheet sheet = output.file().isPresent() ? all.without(output.file().get()) : all;
        sheet.warning().ifPresent(console::doubt);
        return output.write(console, folder, csv -> {
            sheet.write(csv);
            return Exit.DONE;
        });
    }
}
