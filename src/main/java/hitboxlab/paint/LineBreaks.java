package hitboxlab.paint;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Wraps at spaces, and in Chinese wherever the JDK's rules for lines allow, which never strand punctuation. */
final class LineBreaks {
    private static final String NEVER_FIRST = "”’…,.;:?!)";
    private static final String NEVER_LAST = "“‘(";

    /** Numbers such as "7 - 0 = 7" and "(3, -4)" are kept on one line if they fit on one. */
    private static final Pattern SPACE_AMONG_NUMBERS =
            Pattern.compile("(?<=\\d) [-+=] -?\\d|(?<=\\d [-+=]) -?\\d|(?<=\\d,) -?[\\d.]{1,12}\\)");

    private LineBreaks() {}

    static List<String> wrap(String text, double room, ToDoubleFunction<String> width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.lines().toList()) {
            String rest = paragraph;
            do {
                int end = endOfLine(rest, room, width);
                lines.add(rest.substring(0, end).stripTrailing());
                rest = rest.substring(end).stripLeading();
            } while (!rest.isEmpty());
        }
        return lines;
    }

    /** How many characters fit, but at least one. None is narrower than a pixel, which bounds the search. */
    static int fitting(String text, double room, ToDoubleFunction<String> width) {
        int fits = Math.min(1, text.length());
        int tooLong = (int) Math.min(text.length(), Math.max(1, room)) + 1;
        while (tooLong - fits > 1) {
            int middle = (fits + tooLong) / 2;
            if (width.applyAsDouble(text.substring(0, middle)) <= room) {
                fits = middle;
            } else {
                tooLong = middle;
            }
        }
        return fits;
    }

    private static int endOfLine(String text, double room, ToDoubleFunction<String> width) {
        int fits = fitting(text, room, width);
        if (fits >= text.length()) {
            return text.length();
        }
        int lastResort = 0;
        for (int end = fits; end > 0; end--) {
            if (canBreak(text, end)) {
                if (!partsNumbers(text, end)) {
                    return end;
                }
                lastResort = Math.max(lastResort, end);
            }
        }
        return lastResort > 0 ? lastResort : Character.isLowSurrogate(text.charAt(fits)) ? fits + 1 : fits;
    }

    private static boolean canBreak(String text, int index) {
        char before = text.charAt(index - 1);
        char after = text.charAt(index);
        if (NEVER_FIRST.indexOf(after) >= 0 || NEVER_LAST.indexOf(before) >= 0) {
            return false;
        }
        if (isWide(before) || isWide(after)) {
            // The rules take time to load, and English never needs them.
            BreakIterator lines = BreakIterator.getLineInstance(Locale.CHINESE);
            lines.setText(text);
            return lines.isBoundary(index);
        }
        return before == ' ' || after == ' ';
    }

    private static boolean partsNumbers(String text, int index) {
        int space = text.charAt(index) == ' ' ? index : index - 1;
        return SPACE_AMONG_NUMBERS
                .matcher(text)
                .region(space, text.length())
                .useTransparentBounds(true)
                .lookingAt();
    }

    private static boolean isWide(char c) {
        return c >= 0x2E80 && !Character.isSurrogate(c);
    }
}
