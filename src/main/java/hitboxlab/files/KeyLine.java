package hitboxlab.files;

import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A "key = value" line of a scene, a lesson or a result. Lines count from 1. The name is the key as it was typed, and
 * the rest is all that follows the sign, which begins at {@code restStart} in the whole text.
 */
public record KeyLine(int number, String name, String rest, int restStart) {
    /** A Chinese input method types the second sign of each pair. */
    public static final Pattern EQUALS = partedBy("=＝");

    public static final Pattern EQUALS_OR_COLON = partedBy("=＝:：");

    private static final Pattern ANY_LINE = Pattern.compile("([^\\r\\n]*)(\\r\\n|\\r|\\n|\\z)");

    private static Pattern partedBy(String signs) {
        return Pattern.compile("(?s)[\\s\\h]*+([^" + signs + "]{1,40}?)\\h*+[" + signs + "](.*)");
    }

    /** Lines that have no key are left out. */
    public static List<KeyLine> allIn(String text, Pattern sign) {
        List<KeyLine> lines = new ArrayList<>();
        int number = 0;
        for (Matcher any = ANY_LINE.matcher(text); any.find(); ) {
            number++;
            Matcher line = sign.matcher(any.group(1));
            if (line.matches()) {
                lines.add(new KeyLine(number, line.group(1), line.group(2), any.start() + line.start(2)));
            }
        }
        return lines;
    }

    public static List<KeyLine> withKey(List<KeyLine> lines, String key) {
        return lines.stream().filter(line -> line.key().equals(key)).toList();
    }

    /** The name in lower case and half width. */
    public String key() {
        return Decimals.toHalfWidth(name).strip().toLowerCase(Locale.ROOT);
    }

    public String value() {
        return rest.strip();
    }

    /** A refusal names this line. */
    public <T> T read(TextParser<T> parser) throws BadInput {
        try {
            return parser.read(value());
        } catch (BadInput bad) {
            throw new BadInput("error.at", number, key(), bad.reason());
        }
    }
}
