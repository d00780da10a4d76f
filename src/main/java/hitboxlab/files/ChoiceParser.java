package hitboxlab.files;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads one of a few fixed words, in any letter case. */
public final class ChoiceParser {
    public static final TextParser<Language> LANGUAGE =
            text -> parse(text.replace('_', '-'), List.of(Language.values()), Language::tag);
    public static final TextParser<Boolean> BOOLEAN = text -> parse(text, List.of(true, false), String::valueOf);

    /** By its slug, its title or a file ending: "csharp", "C#" and "cs" are the same. */
    public static final TextParser<CodeLanguage> CODE_LANGUAGE = text -> {
        Optional<CodeLanguage> named = Stream.of(CodeLanguage.values())
                .filter(language -> language.title().equalsIgnoreCase(text.strip()))
                .findFirst()
                .or(() -> CodeLanguage.ofFile("." + text.strip()));
        return named.isPresent() ? named.get() : parse(text, List.of(CodeLanguage.values()), Message::slug);
    };

    private ChoiceParser() {}

    public static <T extends Enum<T>> TextParser<T> of(T[] constants) {
        return text -> parse(text, List.of(constants), Message::slug);
    }

    public static <T> T parse(String text, List<T> choices, Function<T, String> spelling) throws BadInput {
        for (T choice : choices) {
            if (spelling.apply(choice).equalsIgnoreCase(text.strip())) {
                return choice;
            }
        }
        throw new BadInput(
                "error.choice",
                BadInput.quote(text),
                choices.stream().map(spelling).collect(Collectors.joining(", ")));
    }
}
