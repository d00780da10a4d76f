package hitboxlab.cli;

import hitboxlab.files.TextFile;
import hitboxlab.files.storage.Settings;
import hitboxlab.shell.model.LaunchOptions;
import hitboxlab.shell.view.WindowLauncher;
import hitboxlab.text.BadInput;
import hitboxlab.text.Translator;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** Exit statuses, and the one line on standard error that goes with a refusal. */
public final class Exit {
    static final int DONE = 0;
    static final int COUNTEREXAMPLE = 1;
    static final int UNUSABLE = 2;

    private Exit() {}

    public static int openWindow(LaunchOptions launch, @Nullable String file, PrintWriter errors) {
        try {
            WindowLauncher.open(launch, Settings.usualFolder(), file == null ? null : TextFile.path(file));
            return DONE;
        } catch (BadInput bad) {
            return refuse(errors, Translator.english().inFull(bad.reason()));
        }
    }

    static int refuse(PrintWriter errors, String reason) {
        errors.println(Translator.english().say("cli.refusal", reason.replaceAll("\\p{Cntrl}", " ")));
        errors.flush();
        return UNUSABLE;
    }
}
