package hitboxlab.draw;

import hitboxlab.lab.HitTest;
import hitboxlab.lab.Verdict;
import java.awt.Color;

/** The case as glyph, word and color, beside what each test returns. */
public final class VerdictPainter {
    private VerdictPainter() {}

    public static void paint(Pen pen, Box area, Verdict verdict) {
        Box inner = area.inset(8, 4, 8, 0);
        Color color = pen.colors().of(verdict.contact());
        Glyphs.contact(pen, new Box(inner.x() + 1, inner.y() + 7, 38, 22), verdict.contact(), color);
        pen.text(pen.say(verdict.contact().word()), inner.x() + 47, inner.y() + 18, Type.HEADLINE, color);
        double y = inner.y() + 9;
        double answers = inner.right() - pen.width("false", Type.CODE);
        for (HitTest test : HitTest.values()) {
            boolean hit = verdict.hit(test);
            pen.text(
                    String.valueOf(hit),
                    answers,
                    y,
                    Type.CODE,
                    hit ? pen.colors().overlapping() : pen.colors().ink());
            pen.textEndingAt(
                    pen.say("verdict.test", test.title()),
                    answers - 5,
                    y,
                    Type.SMALL,
                    pen.colors().muted());
            y += 18;
        }
        pen.paragraph(
                pen.say(verdict.reason()),
                inner.inset(0, 39, 0, 0),
                Type.SMALL,
                pen.colors().muted());
    }
}
