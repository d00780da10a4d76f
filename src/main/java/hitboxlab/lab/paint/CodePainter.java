package hitboxlab.lab.paint;

import hitboxlab.geometry.Which;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.awt.Color;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A line of code in color: keywords, and the names of r1 and r2 in their rectangles' colors. */
final class CodePainter {
    private static final Set<String> KEYWORDS =
            Set.of("var", "let", "const", "function", "def", "if", "else", "elif", "return", "and", "or", "not");
    /** A learner's code, in another language, may use one of these as a name. */
    private static final Set<String> BUILT_IN_KEYWORDS =
            Set.of("auto", "real", "bool", "local", "then", "end", "for", "of", "break");

    private CodePainter() {}

    /**
     * In a built-in listing, a name that ends in 1 or 2 belongs to that rectangle. In a learner's it need not. The owners
     * are other words that belong to a rectangle.
     */
    static void paint(Pen pen, String code, double x, double middleY, boolean builtIn, Map<String, Which> owners) {
        // One font for all after the indent keeps the pieces as wide as the line was measured to be.
        if (!pen.hasOwnFontFor(code, TextStyle.CODE)) {
            plain(pen, code, x, middleY, pen.colors().ink());
            return;
        }
        double next = x;
        int drawn = 0;
        for (int start = 0; start < code.length(); start++) {
            int end = endOfName(code, start);
            String word = code.substring(start, end);
            Optional<Color> color = owners.containsKey(word)
                    ? Optional.of(pen.colors().of(owners.get(word)))
                    : colorOf(word, builtIn, pen.colors());
            if (color.isPresent()) {
                next = pen.text(
                        code.substring(drawn, start),
                        next,
                        middleY,
                        TextStyle.CODE,
                        pen.colors().ink());
                next = pen.text(word, next, middleY, TextStyle.CODE, color.get());
                drawn = end;
            }
            start = end;
        }
        pen.text(
                code.substring(drawn),
                next,
                middleY,
                TextStyle.CODE,
                pen.colors().ink());
    }

    /** In one color. The indent is as wide as in the code font, whatever font the rest of the line needs. */
    static void plain(Pen pen, String code, double x, double middleY, Color color) {
        if (pen.hasOwnFontFor(code, TextStyle.CODE)) {
            pen.text(code, x, middleY, TextStyle.CODE, color);
        } else {
            pen.text(code.stripLeading(), x + widthUpTo(pen, code, indentOf(code)), middleY, TextStyle.CODE, color);
        }
    }

    static String fitted(Pen pen, String code, double room) {
        int indent = indentOf(code);
        return code.substring(0, indent)
                + pen.fitted(code.substring(indent), TextStyle.CODE, Math.max(0, room - widthUpTo(pen, code, indent)));
    }

    /** One font is chosen for all after the indent, so a part is measured as all of that with and without it. */
    static double widthUpTo(Pen pen, String code, int column) {
        int indent = Math.min(column, indentOf(code));
        String rest = code.stripLeading();
        return pen.width(" ".repeat(indent), TextStyle.CODE)
                + pen.width(code.substring(indent, column) + rest, TextStyle.CODE)
                - pen.width(rest, TextStyle.CODE);
    }

    private static int indentOf(String code) {
        return code.length() - code.stripLeading().length();
    }

    private static int endOfName(String code, int start) {
        int end = start;
        while (end < code.length() && Character.isJavaIdentifierPart(code.charAt(end))) {
            end++;
        }
        return end;
    }

    private static Optional<Color> colorOf(String word, boolean builtIn, Palette colors) {
        if (KEYWORDS.contains(word) || (builtIn && BUILT_IN_KEYWORDS.contains(word))) {
            return Optional.of(colors.touching());
        }
        for (Which which : Which.values()) {
            boolean numbered = builtIn && word.length() > 1 && word.endsWith(String.valueOf(which.number()));
            if (numbered || word.equals(which.variable())) {
                return Optional.of(colors.of(which));
            }
        }
        return Optional.empty();
    }
}
