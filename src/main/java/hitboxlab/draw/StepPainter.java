package hitboxlab.draw;

import hitboxlab.lab.Step;
import hitboxlab.text.Decimals;
import java.util.List;

/** The current step in words: what it asks, its working, and one plain sentence. */
public final class StepPainter {
    private static final int MOST_LINES = 5;

    private StepPainter() {}

    public static void paint(Pen pen, Box area, Step step) {
        Palette colors = pen.colors();
        String title = pen.say(step.title());
        String working = pen.say(step.working(Decimals::brief));
        String sentence = pen.say(step.sentence());
        String conclusion = step.conclusion().map(pen::say).orElse("");
        double width = area.width();
        List<String> workingLines = pen.wrapped(working, Type.CODE, width - 12);
        if (workingLines.size() > MOST_LINES) { // The end has the result, so it is the middle that goes.
            working = String.join("\n", workingLines.subList(0, MOST_LINES - 2)) + "\n⋯\n"
                    + workingLines.get(workingLines.size() - 1);
        }
        double roomy = pen.height(title, Type.TITLE, width)
                + pen.height(working, Type.CODE_LARGE, width - 12)
                + pen.height(sentence, Type.BODY, width)
                + pen.height(conclusion, Type.STRONG, width)
                + 32;
        boolean large = roomy <= area.height();
        double gap = large ? 8 : 4;

        double y = pen.paragraph(title, area, large ? Type.TITLE : Type.STRONG, colors.ink()) + gap;
        Type code = large ? Type.CODE_LARGE : Type.CODE;
        double height = pen.height(working, code, width - 12) + gap;
        pen.fill(new Box(area.x(), y, Math.min(width, pen.width(working, code) + 12), height), colors.lit());
        pen.paragraph(working, new Box(area.x() + 6, y + gap / 2, width - 12, height), code, colors.ink());
        y = pen.paragraph(
                sentence, new Box(area.x(), y + height + gap, width, 0), large ? Type.BODY : Type.SMALL, colors.ink());
        pen.paragraph(
                conclusion,
                new Box(area.x(), y + gap, width, 0),
                large ? Type.STRONG : Type.SMALL_STRONG,
                step.trace().hit() ? colors.overlapping() : colors.apart());
    }

    /** The same for a wide, low space: the line of code and its working, and under them the sentence. */
    public static void strip(Pen pen, Box area, Step step) {
        Palette colors = pen.colors();
        String line = step.place().line();
        String working = pen.say(step.working(Decimals::brief));
        double room = area.width() - pen.width(line, Type.CODE) - 20;
        if (pen.width(working, Type.CODE) > room) {
            working = step.result()
                    .map(value -> pen.fitted(
                            pen.say("step.working", "", value.text(Decimals::brief)), Type.CODE, area.width() / 2))
                    .orElse(working);
        }
        double y = area.y() + 11;
        double width = pen.width(working, Type.CODE);
        pen.fill(new Box(area.right() - width - 10, y - 9, width + 10, 19), colors.lit());
        double end = pen.textEndingAt(working, area.right() - 5, y, Type.CODE, colors.ink());
        pen.text(pen.fitted(line, Type.CODE, end - area.x() - 10), area.x(), y, Type.CODE, colors.ink());
        double counter =
                pen.textEndingAt(pen.say(step.place().counter()), area.right(), y + 22, Type.SMALL, colors.muted());
        String words = pen.say(step.sentence())
                + step.conclusion().map(conclusion -> " " + pen.say(conclusion)).orElse("");
        pen.paragraph(words, new Box(area.x(), y + 13, counter - area.x() - 10, 0), Type.SMALL, colors.ink());
    }
}
