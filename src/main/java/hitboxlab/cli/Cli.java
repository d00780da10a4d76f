package hitboxlab.cli;

import hitboxlab.app.App;
import hitboxlab.app.Launch;
import hitboxlab.app.Theme;
import hitboxlab.app.ViewName;
import hitboxlab.files.Choices;
import hitboxlab.files.RectText;
import hitboxlab.geometry.Rect;
import hitboxlab.text.Language;
import hitboxlab.text.Translator;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The arguments of the window. Their help is in text/help.properties. */
@CommandLine.Command(
        name = "hitbox-lab",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        resourceBundle = "hitboxlab.text.help")
public final class Cli implements Callable<Integer> {
    @Option(names = "--r1", paramLabel = "X,Y,W,H")
    private @Nullable Rect r1;

    @Option(names = "--r2", paramLabel = "X,Y,W,H")
    private @Nullable Rect r2;

    @Option(names = "--theme", paramLabel = "light|dark")
    private @Nullable Theme theme;

    @Option(names = "--lang", paramLabel = "en|zh-TW|zh-CN")
    private @Nullable Language language;

    @Option(names = "--view", paramLabel = "explore|lesson|games")
    private @Nullable ViewName view;

    @Option(names = "--present")
    private boolean present;

    private final PrintWriter errors;

    private Cli(PrintWriter errors) {
        this.errors = errors;
    }

    public static int run(String[] args) {
        return run(args, new PrintWriter(System.out, true, StandardCharsets.UTF_8), Exit.errors());
    }

    static int run(String[] args, PrintWriter out, PrintWriter errors) {
        CommandLine line = new CommandLine(new Cli(errors));
        line.getCommandSpec().version(Translator.english().say("app.version", App.version()));
        return line.setOut(out)
                .setErr(errors)
                .setExpandAtFiles(false)
                .registerConverter(Rect.class, Converters.reading(RectText::parse))
                .registerConverter(Theme.class, Converters.reading(Choices.of(Theme.values())))
                .registerConverter(ViewName.class, Converters.reading(Choices.of(ViewName.values())))
                .registerConverter(Language.class, Converters.reading(Choices.LANGUAGE))
                .setParameterExceptionHandler((bad, ignored) -> Exit.refuse(errors, Converters.oneLine(bad)))
                .execute(args);
    }

    @Override
    public Integer call() {
        return Exit.openWindow(new Launch(r1, r2, theme, language, view, present), errors);
    }
}
