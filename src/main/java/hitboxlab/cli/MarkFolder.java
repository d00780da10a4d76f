package hitboxlab.cli;

import hitboxlab.files.TextFile;
import hitboxlab.shell.marks.MarkSheet;
import hitboxlab.text.BadInput;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "mark")
final class MarkFolder extends Subcommand {
    @Parameters(paramLabel = "FOLDER", descriptionKey = "folder")
    private String folder = ".";

    @Option(names = "--function", paramLabel = "NAME", descriptionKey = "which-function")
    private @Nullable String function;

    @CommandLine.Mixin
    private TableOutput output = new TableOutput();

    @Override
    void run(Console console) throws BadInput {
        MarkSheet all = MarkSheet.of(TextFile.path(folder));
        MarkSheet sheet = output.file().isPresent() ? all.without(output.file().get()) : all;
        sheet.warning().ifPresent(console::doubt);
        output.write(
                console,
                folder,
                csv -> sheet.write(csv, console.encoding(), Optional.ofNullable(function), done -> true));
    }
}
