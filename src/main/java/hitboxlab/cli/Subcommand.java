package hitboxlab.cli;

import static java.util.Objects.requireNonNull;

import hitboxlab.files.TextFile;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** What the subcommands share. They need no display, and their output is always English. */
abstract class Subcommand implements Callable<Integer> {
    static final Translator WORDS = Translator.english();

    @ParentCommand
    private @Nullable Cli parent;

    /** This is the exit status, unless the subcommand throws. */
    int status = Exit.DONE;

    abstract void run(Console console) throws BadInput;

    /** A bad row of a table is named and left out, and the status says so. */
    void leaveOut(Message badRow) {
        requireNonNull(parent).console().warn(badRow);
        status = Exit.UNUSABLE;
    }

    /** A subcommand's output must not be its input. */
    static Path outputPath(String output, @Nullable String input) throws BadInput {
        Path path = TextFile.path(output);
        if (input != null) {
            TextFile.requireApart(path, TextFile.path(input.equals("-") ? "/dev/stdin" : input));
        }
        return path;
    }

    @Override
    public Integer call() {
        Console console = requireNonNull(parent).console();
        try {
            run(console);
            return console.out().checkError() ? Exit.refuse(console.errors(), WORDS.say("error.output")) : status;
        } catch (BadInput bad) {
            return Exit.refuse(console.errors(), WORDS.inFull(bad.reason()));
        } finally {
            console.out().flush();
        }
    }
}
