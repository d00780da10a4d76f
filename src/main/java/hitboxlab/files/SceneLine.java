package hitboxlab.files;

import hitboxlab.text.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One "key = value" line of a scene file. Lines count from 1, and the offsets are in the whole text. */
record SceneLine(int number, String key, String rest, int restStart) {
    private static final Pattern ANY_LINE = Pattern.compile("([^\\r\\n]*)(\\r\\n|\\r|\\n|\\z)");
    private static final Pattern KEY_AND_REST =
            Pattern.compile("[\\s\u3000\u00a0]*+([^=:＝：]{1,40})[=:＝：](.*)", Pattern.DOTALL);
    private static final Pattern COMMENT = Pattern.compile("#|//");

    static List<SceneLine> allIn(String text) {
        List<SceneLine> lines = new ArrayList<>();
        int number = 0;
        for (Matcher any = ANY_LINE.matcher(text); any.find(); ) {
            number++;
            Matcher line = KEY_AND_REST.matcher(any.group(1));
            if (line.matches()) {
                String key = Decimals.toHalfWidth(line.group(1)).strip().toLowerCase(Locale.ROOT);
                lines.add(new SceneLine(number, key, line.group(2), any.start() + line.start(2)));
            }
        }
        return lines;
    }

    /** The last line wins. */
    static Optional<SceneLine> find(List<SceneLine> lines, String key) {
        return lines.stream().filter(line -> line.key.equals(key)).reduce((first, later) -> later);
    }

    /** Without the comment after it. */
    String value() {
        String narrow = Decimals.toHalfWidth(rest);
        Matcher comment = COMMENT.matcher(narrow);
        return (comment.find() ? narrow.substring(0, comment.start()) : narrow).strip();
    }

    /** The whole text, with another value on this line. The spaces and the comment round it stay. */
    String withValue(String text, String next) {
        int start = restStart + Decimals.toHalfWidth(rest).indexOf(value());
        return text.substring(0, start) + next + text.substring(start + value().length());
    }
}
