package hitboxlab.files;

import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads one of a few fixed words, in any letter case. */
public final class ChoiceParser {
    public static final TextParser<Language> LANGUAGE =
            text -> parse(text.replace('_', '-'), List.of(Language.values()), Language::tag);
    public static final TextParser<Boolean> BOOLEAN = text -> parse(text, List.of(true, false), String::valueOf);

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
