package hitboxlab.lab.paint;

import hitboxlab.code.HitTest;
import hitboxlab.geometry.Contact;
import hitboxlab.lab.model.Verdict;
import hitboxlab.paint.Box;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.awt.Color;

/** The case as glyph, word and color, beside what each test returns. */
public final class VerdictPainter {
    private VerdictPainter() {}

    public static void paint(Pen pen, Box area, Verdict verdict) {
        Box inner = area.inset(8, 4, 8, 0);
        Color color = pen.colors().of(verdict.contact());
        Glyphs.contact(pen, new Box(inner.x() + 1, inner.y() + 7, 38, 22), verdict.contact(), color);
        pen.text(pen.say(verdict.contact().word()), inner.x() + 47, inner.y() + 18, TextStyle.HEADLINE, color);
        results(pen, new Box(inner.x(), inner.y(), inner.width(), 36), verdict);
        pen.paragraph(
                pen.say(verdict.reason()),
                inner.inset(0, 39, 0, 0),
                TextStyle.SMALL,
                pen.colors().muted());
    }

    /** Glyph and word, ending at the right of the area. */
    public static void word(Pen pen, Box area, Contact contact) {
        Color color = pen.colors().of(contact);
        double x = pen.textEndingAt(pen.say(contact.word()), area.right() - 2, area.centerY(), TextStyle.TITLE, color);
        Glyphs.contact(pen, new Box(x - 36, area.centerY() - 8, 28, 16), contact, color);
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
