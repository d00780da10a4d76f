package hitboxlab.cli;

import hitboxlab.export.Figure;
import hitboxlab.files.TextFile;
import hitboxlab.lab.file.SceneFile;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Fonts;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Theme;
import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(name = "render")
final class Render extends Subcommand {
    @Mixin
    private SceneOptions scene = new SceneOptions();

    @Option(names = "--size", paramLabel = "WxH")
    private @Nullable Dimension size;

    @Option(names = "--lang", paramLabel = "LANG", completionCandidates = Cli.LanguageTags.class)
    private Language language = Language.ENGLISH;

    @Option(names = "--theme", paramLabel = "light|dark")
    private Theme theme = Theme.LIGHT;

    @Option(names = "--strip")
    private boolean strip;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.png|OUT.svg",
            required = true)
    private String output = "";

    static Dimension parseSize(String text) throws BadInput {
        Matcher sides =
                Pattern.compile("0*([1-9]\\d{0,3})[xX×]0*([1-9]\\d{0,3})").matcher(text.strip());
        if (!sides.matches()
                || Math.max(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2))) > Figure.LARGEST_SIDE) {
            throw new BadInput("error.picture.size", BadInput.quote(text), Figure.LARGEST_SIDE);
        }
        return new Dimension(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }

    @Override
    void run(Console console) throws BadInput {
        System.setProperty("java.awt.headless", "true");
        Path file = scene.outputPath(output);
        SceneFile subject = scene.read(console).file();
        Fonts bundled = Fonts.load();
        Optional<Fonts> fonts = bundled.forLanguage(language);
        if (fonts.isEmpty()) {
            console.warn(Message.of("notice.no-font"));
        }
        Appearance appearance = new Appearance(
                Palette.of(theme),
                fonts.orElse(bundled),
                Translator.of(fonts.isPresent() ? language : Language.ENGLISH));
        Figure figure = Figure.standard(appearance, subject, strip);

        TextFile.save(file, (size == null ? figure : figure.sized(size.width, size.height)).bytesFor(file));
    }
}
