package hitboxlab.files;

import hitboxlab.text.BadInput;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads one of a few fixed words, in any letter case. */
public final class Choices {
    private Choices() {}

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
