package hitboxlab.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Wraps at spaces and between Chinese words, but never strands their punctuation. */
final class LineBreaks {
    /** Closing punctuation, and the particles that lean on the word before them. */
    private static final String NEVER_FIRST = "了的嗎吗呢們们，。、；：？！）」』”’》…,.;:?!)";

    private static final String NEVER_LAST = "（「『“‘《(";

    private static final Pattern END_OF_A_PAIR = Pattern.compile("-?[\\d.]{1,12}\\)");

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
        for (int end = fits; end > 0; end--) {
            if (canBreak(text, end)) {
                return end;
            }
        }
        return Character.isLowSurrogate(text.charAt(fits)) ? fits + 1 : fits;
    }

    private static boolean canBreak(String text, int index) {
        char before = text.charAt(index - 1);
        char after = text.charAt(index);
        if (NEVER_FIRST.indexOf(after) >= 0 || NEVER_LAST.indexOf(before) >= 0 || partsNumbers(text, index)) {
            return false;
        }
        if (Character.isIdeographic(before) && Character.isIdeographic(after)) {
            return ChineseWords.isBoundary(text, index);
        }
        return before == ' ' || after == ' ' || isWide(before) || isWide(after);
    }

    /** A result stays with its equals sign, and "(3, -4)" stays whole. */
    private static boolean partsNumbers(String text, int index) {
        int next = text.charAt(index) == ' ' ? index + 1 : index;
        return text.startsWith("= ", next - 2)
                || (text.startsWith(", ", next - 2)
                        && END_OF_A_PAIR
                                .matcher(text)
                                .region(next, text.length())
                                .lookingAt());
    }

    private static boolean isWide(char c) {
        return c >= 0x2E80 && !Character.isSurrogate(c);
    }
}
