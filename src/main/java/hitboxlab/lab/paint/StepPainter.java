package hitboxlab.lab.paint;

import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Walk;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The current step in words: what it asks, its working, and one plain sentence. */
public final class StepPainter {
    private static final int MOST_LINES = 5;

    private StepPainter() {}

    public static void paint(Pen pen, Box area, Walk step) {
        Palette colors = pen.colors();
        String title = pen.say(step.title());
        String working = pen.say(step.working());
        String sentence = pen.say(step.sentence());
        String conclusion = step.conclusion().map(pen::say).orElse("");
        double width = area.width();
        List<String> workingLines = pen.wrapped(working, TextStyle.CODE, width - 12);
        if (workingLines.size() > MOST_LINES) { // The end has the result, so it is the middle that goes.
            working = String.join("\n", workingLines.subList(0, MOST_LINES - 2)) + "\n⋯\n"
                    + workingLines.get(workingLines.size() - 1);
        }
        double roomy = pen.height(title, TextStyle.TITLE, width)
                + pen.height(working, TextStyle.CODE_LARGE, width - 12)
                + pen.height(sentence, TextStyle.BODY, width)
                + pen.height(conclusion, TextStyle.STRONG, width)
                + 32;
        boolean large = roomy <= area.height();
        double gap = large ? 8 : 4;

        double y = pen.paragraph(title, area, large ? TextStyle.TITLE : TextStyle.STRONG, colors.ink()) + gap;
        y = plate(pen, new Box(area.x(), y, width, 0), working, large ? TextStyle.CODE_LARGE : TextStyle.CODE, gap);
        y = pen.paragraph(
                sentence, new Box(area.x(), y + gap, width, 0), large ? TextStyle.BODY : TextStyle.SMALL, colors.ink());
        pen.paragraph(
                conclusion,
                new Box(area.x(), y + gap, width, 0),
                large ? TextStyle.STRONG : TextStyle.SMALL_STRONG,
                step.trace().hit() ? colors.overlapping() : colors.apart());
    }

    /** Wraps a working on a lit plate at the top of the area, and returns the y below the plate. */
    private static double plate(Pen pen, Box area, String working, TextStyle style, double padding) {
        Palette colors = pen.colors();
        double width = Math.min(area.width(), pen.width(working, style) + 12);
        double height = pen.height(working, style, area.width() - 12) + padding;
        pen.fill(new Box(area.x(), area.y(), width, height), colors.lit());
        pen.paragraph(working, area.inset(6, padding / 2, 6, 0), style, colors.ink());
        return area.y() + height;
    }

    /** A step's working on a lit plate, and its sentence under that. In a low space the working is left out, since its result is beside the line. */
    public static void working(Pen pen, Box area, Optional<Message> worked, Message words) {
        Palette colors = pen.colors();
        String sentence = pen.say(words);
        String working = worked.map(pen::say).orElse("");
        double height = pen.height(working, TextStyle.CODE, area.width() - 12) + 6;
        Box rest = area;
        if (worked.isPresent() && height + 4 + pen.height(sentence, TextStyle.BODY, area.width()) <= area.height()) {
            plate(pen, area, working, TextStyle.CODE, 6);
            rest = area.inset(0, height + 4, 0, 0);
        }
        pen.paragraph(sentence, rest, TextStyle.BODY, colors.ink());
    }

    /** For a wide, low space: the line of code and its working, and under them the sentence. */
    public static void strip(Pen pen, Box area, Walk step) {
        Palette colors = pen.colors();
        String line = step.cursor().code();
        String working = pen.say(step.working());
        // A bare return is no step of its own, and here there is no listing to show it in.
        if (step.cursor().isBuiltIn()
                && step.cursor().isLast()
                && step.returningLine() > step.cursor().range().line()) {
            String returning = step.cursor().listing().lines().get(step.returningLine() - 1);
            working = pen.say("step.then", working, returning.strip());
        }
        double room = area.width() - pen.width(line, TextStyle.CODE) - 20;
        if (pen.width(working, TextStyle.CODE) > room) {
            working = step.result()
                    .map(value -> pen.fitted(
                            pen.say("step.working", "", value.text(Decimals::brief)), TextStyle.CODE, area.width() / 2))
                    .orElse(working);
        }
        double y = area.y() + 11;
        double width = pen.width(working, TextStyle.CODE);
        pen.fill(new Box(area.right() - width - 10, y - 9, width + 10, 19), colors.lit());
        double end = pen.textEndingAt(working, area.right() - 5, y, TextStyle.CODE, colors.ink());
        CodePainter.paint(
                pen,
                pen.fitted(line, TextStyle.CODE, end - area.x() - 10),
                area.x(),
                y,
                step.cursor().isBuiltIn(),
                Map.of());
        double counter = pen.textEndingAt(
                pen.say(step.cursor().counter()), area.right(), y + 22, TextStyle.SMALL, colors.muted());
        String words = pen.say(step.conclusion()
                .map(conclusion -> Message.of("two-sentences", step.sentence(), conclusion))
                .orElse(step.sentence()));
        pen.paragraph(words, new Box(area.x(), y + 13, counter - area.x() - 10, 0), TextStyle.SMALL, colors.ink());
    }

    /** For a low space under a listing that shows the line. */
    public static void underItsLine(Pen pen, Box area, Walk walk) {
        String working = pen.fitted(pen.say(walk.working()), TextStyle.CODE, area.width() - 10);
        pen.fill(
                new Box(area.x(), area.y(), pen.width(working, TextStyle.CODE) + 10, 18),
                pen.colors().lit());
        double end = pen.text(
                working,
                area.x() + 5,
                area.y() + 9,
                TextStyle.CODE,
                pen.colors().ink());
        walk.conclusion()
                .map(pen::say)
                .filter(words -> end + 16 + pen.width(words, TextStyle.SMALL_STRONG) <= area.right())
                .ifPresent(words -> pen.text(
                        words,
                        end + 16,
                        area.y() + 9,
                        TextStyle.SMALL_STRONG,
                        pen.colors().ink()));
        pen.paragraph(
                pen.say(walk.sentence()),
                area.inset(0, 20, 0, 0),
                TextStyle.SMALL,
                pen.colors().ink());
    }
}
