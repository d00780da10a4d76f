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

    @Override
    int run(Console console) throws BadInput {
        MarkSheet sheet = MarkSheet.of(TextFile.path(folder));
        sheet.warning().ifPresent(console::doubt);
        sheet.write(console.out(), console.language().get());
        return Exit.DONE;
    }
}
