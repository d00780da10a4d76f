package hitboxlab.lab.paint;

import hitboxlab.geometry.Contact;
import hitboxlab.lab.model.Verdict;
import hitboxlab.paint.Box;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import java.awt.Color;

/** The case as glyph, word and color, beside what each test returns. */
public final class VerdictPainter {
    private VerdictPainter() {}

    public static void paint(Pen pen, Box area, Verdict verdict, Message heading) {
        Box inner = area.inset(6, 4, 6, 0);
        Color color = pen.colors().of(verdict.contact());
        Glyphs.contact(pen, new Box(inner.x() + 1, inner.y() + 9, 31, 18), verdict.contact(), color);
        pen.text(pen.say(heading), inner.x() + 39, inner.y() + 18, TextStyle.HEADLINE, color);
        results(pen, new Box(inner.x(), inner.y(), inner.width(), 36), verdict);
        pen.paragraph(
                pen.say(verdict.reason()),
                inner.inset(0, 39, 0, 0),
                TextStyle.SMALL,
                pen.colors().muted());
    }

    /** Glyph and word. The alignment is 1 for the right of the area and 0.5 for its middle. */
    public static void word(Pen pen, Box area, Contact contact, Message heading, double alignment) {
        Color color = pen.colors().of(contact);
        String text = pen.say(heading);
        double x = area.x() + alignment * (area.width() - 38 - pen.width(text, TextStyle.TITLE));
        Glyphs.contact(pen, new Box(x, area.centerY() - 8, 28, 16), contact, color);
        pen.text(text, x + 36, area.centerY(), TextStyle.TITLE, color);
    }

    /** One line for each test, ending at the right of the area. */
    public static void results(Pen pen, Box area, Verdict verdict) {
        double y = area.y() + area.height() / 4;
        double answers = area.right() - pen.width("false", TextStyle.CODE) - 1;
        for (HitTest test : HitTest.values()) {
            boolean hit = verdict.hit(test);
            pen.text(
                    String.valueOf(hit),
                    answers,
                    y,
                    TextStyle.CODE,
                    hit ? pen.colors().overlapping() : pen.colors().ink());
            pen.textEndingAt(
                    pen.say("verdict.test", test.title()),
                    answers - 5,
                    y,
                    TextStyle.SMALL,
                    pen.colors().muted());
            y += area.height() / 2;
        }
    }
}
