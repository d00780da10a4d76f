package hitboxlab.lab.paint;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Comparison;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.Verdict;
import hitboxlab.paint.Box;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import java.awt.Color;

/** The case as glyph, word and color, with the comparisons that decide it. */
public final class VerdictPainter {
    private static final double HEADING = 38;

    private VerdictPainter() {}

    /** The corner between the plots. Each comparison comes with its own step, and the word with the last. */
    public static void corner(Pen pen, Box area, Verdict verdict, Marks marks) {
        Scene scene = verdict.scene();
        Box rest = withoutItsSentence(pen, area, scene, marks);
        String sentence = marks.verdictArrived() == 1
                ? pen.say(verdict.inBrief(testOf(marks)))
                : pen.say(marks.has(Mark.CONCEALED) ? "hidden.panel" : "verdict.to-come");
        if (pen.height(sentence, TextStyle.SMALL, rest.width()) <= rest.height()) {
            pen.paragraph(sentence, rest, TextStyle.SMALL, pen.colors().muted());
        }
    }

    private static HitTest testOf(Marks marks) {
        return marks.has(Mark.EDGES) ? HitTest.EDGE : HitTest.CENTER;
    }

    /** Returns the room that is left in the corner, under the comparisons. */
    public static Box withoutItsSentence(Pen pen, Box area, Scene scene, Marks marks) {
        Palette colors = pen.colors();
        pen.line(Axis.X, area.x(), area.right(), area.y() + 0.5, 1, colors.border());
        pen.line(Axis.Y, area.y(), area.bottom(), area.x() + 0.5, 1, colors.border());
        boolean roomy = area.width() >= 230 && area.height() >= 180;
        Box inner = roomy ? area.inset(16, 10, 10, 0) : area.inset(8, 0, 4, 0);
        double arrived = marks.verdictArrived();
        Color color = Palette.mix(colors.card(), colors.of(scene.contact()), arrived);
        double middle = inner.y() + HEADING / 2 + 1;
        if (arrived > 0) {
            Glyphs.contact(pen, new Box(inner.x() + 1, middle - 9, 29, 18), scene.contact(), color);
            pen.text(pen.say(scene.contact().word()), inner.x() + 37, middle, TextStyle.HEADLINE, color);
        } else {
            pen.text("?", inner.x(), middle, TextStyle.HEADLINE, colors.muted());
        }
        HitTest test = testOf(marks);
        double height = test == HitTest.CENTER || roomy ? 24 : 17;
        Box row = new Box(inner.x(), inner.y() + HEADING + (roomy ? 4 : 0), Math.min(inner.width(), 196), height);
        for (Axis axis : Axis.values()) {
            for (Comparison comparison : Comparison.of(test, scene, axis)) {
                comparison(pen, row, comparison, marks);
                row = row.moved(0, height);
            }
        }
        return inner.inset(0, row.y() - inner.y() + (roomy ? 8 : 2), 0, 0);
    }

    private static void comparison(Pen pen, Box row, Comparison comparison, Marks marks) {
        Palette colors = pen.colors();
        double arrived = marks.arrived(comparison.topic(), comparison.axis());
        if (arrived == 0) {
            return;
        }
        if (marks.highlight().is(comparison.topic(), comparison.axis())) {
            pen.fill(row.inset(-4, 0, 0, 0), colors.lit());
        }
        double y = row.centerY();
        pen.text(Message.slug(comparison.axis()), row.x(), y, TextStyle.STRONG, colors.muted());
        String numbers = pen.say(comparison.numbers());
        double answers = row.right() - pen.width("false", TextStyle.CODE) - 18;
        // Long numbers take the place of the answer's word, whose mark says the same.
        boolean hasWord = pen.width(numbers, TextStyle.CODE) <= answers - row.x() - 22;
        answers = hasWord ? answers : row.right() - 10;
        double room = answers - row.x() - 22;
        TextStyle style = hasWord && row.height() > 20 && pen.width(numbers, TextStyle.CODE_LARGE) <= room
                ? TextStyle.CODE_LARGE
                : TextStyle.CODE;
        Color ink = Palette.mix(colors.card(), colors.ink(), arrived);
        pen.text(pen.fitted(numbers, style, room), row.x() + 16, y, style, ink);
        Color color = Palette.mix(colors.card(), comparison.holds() ? colors.overlapping() : colors.apart(), arrived);
        Glyphs.mark(pen, Box.around(answers + 4, y, 8, 8), comparison.holds(), color);
        if (hasWord) {
            pen.text(String.valueOf(comparison.holds()), answers + 14, y, TextStyle.CODE, color);
        }
    }

    /** The glyph and the word end at the right of the area. */
    public static void word(Pen pen, Box area, Contact contact) {
        Color color = pen.colors().of(contact);
        String text = pen.say(contact.word());
        double x = area.right() - 38 - pen.width(text, TextStyle.TITLE);
        Glyphs.contact(pen, new Box(x, area.centerY() - 8, 28, 16), contact, color);
        pen.text(text, x + 36, area.centerY(), TextStyle.TITLE, color);
    }
}
