package hitboxlab.cli;

import hitboxlab.check.Checker;
import hitboxlab.check.Choices;
import hitboxlab.check.Convention;
import hitboxlab.files.ChoiceParser;
import hitboxlab.files.DecodedFile;
import hitboxlab.lang.parse.LanguageClues;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.BadInput;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A file of code, and what the user says about it. */
final class CodeOptions {
    @Parameters(paramLabel = "FILE", descriptionKey = "function")
    String file = "-";

    @Option(names = "--language", paramLabel = "NAME")
    private @Nullable String language;

    @Option(names = "--box", paramLabel = "corner-size|center-size|two-corners")
    private Convention.@Nullable Box box;

    @Option(names = "--y-axis", paramLabel = "down|up")
    private Convention.@Nullable YAxis yAxis;

    @Option(names = "--function", paramLabel = "NAME", descriptionKey = "which-function")
    private @Nullable String function;

    static void registerConverters(CommandLine line) {
        line.registerConverter(Convention.Box.class, Cli.reading(ChoiceParser.of(Convention.Box.values())));
        line.registerConverter(Convention.YAxis.class, Cli.reading(ChoiceParser.of(Convention.YAxis.values())));
    }

    Choices choices() throws BadInput {
        return new Choices(
                chosenLanguage(), Optional.ofNullable(box), Optional.ofNullable(yAxis), Optional.ofNullable(function));
    }

    DecodedFile read(Console console) throws BadInput {
        return console.read(file);
    }

    /** From the flag, or else from the file's ending. Empty leaves it to the text. */
    private Optional<CodeLanguage> chosenLanguage() throws BadInput {
        Optional<String> foreign = language != null || file.contains(".")
                ? LanguageClues.notReadNamed(language == null ? file : language)
                : Optional.empty();
        if (foreign.isPresent()) {
            throw new BadInput("verbatim", Checker.notRead(foreign.get()));
        }
        return language == null ? CodeLanguage.ofFile(file) : Optional.of(named(language));
    }

    /** A language goes by its slug, its title or a file ending: "csharp", "C#" and "cs" are the same. */
    private static CodeLanguage named(String name) throws BadInput {
        for (CodeLanguage language : CodeLanguage.values()) {
            if (language.title().equalsIgnoreCase(name.strip())) {
                return language;
            }
        }
        Optional<CodeLanguage> byEnding = CodeLanguage.ofFile("." + name.strip());
        return byEnding.isPresent()
                ? byEnding.get()
                : ChoiceParser.of(CodeLanguage.values()).read(name);
    }
}
