package hitboxlab.explore;

import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.awt.Color;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Paints what the tab is for, a row for each library's call and answer, and why some of the answers differ. */
final class EnginePainter {
    private static final double MARGIN = 8;
    private static final double TALLEST_ROW = 24;
    private static final double LOWEST_ROW = 15;

    private EnginePainter() {}

    static void paint(Pen pen, Box area, List<EngineAnswer> answers) {
        Palette colors = pen.colors();
        Box text = area.inset(MARGIN, 2, MARGIN, 0);
        TextStyle style = area.height() < 360 ? TextStyle.SMALL : TextStyle.BODY;
        String purpose = pen.say("engine.purpose");

        String reasons = reasons(pen, answers);
        // Two lines are always kept for the reasons, so that the rows hold still during an ordinary drag.
        double below = Math.max(2 * TextStyle.SMALL.lineHeight(), pen.height(reasons, TextStyle.SMALL, text.width()));
        double top = text.y() + pen.height(purpose, style, text.width()) + 4;
        // In a very low column the purpose gives way to the answers and their reasons.
        if (top + (answers.size() + 2) * LOWEST_ROW + 4 + below <= area.bottom() + 2) {
            pen.paragraph(purpose, text, style, colors.ink());
        } else {
            top = text.y();
        }
        double share = Math.floor((area.bottom() - top - below - 4) / (answers.size() + 2));
        double height = Math.max(LOWEST_ROW, Math.min(TALLEST_ROW, share));
        double widestName = 0;
        for (EngineAnswer answer : answers) {
            widestName = Math.max(widestName, pen.width(pen.say(answer.engine().title()), TextStyle.SMALL));
        }
        Box row = new Box(text.x(), top, text.width(), height);
        for (boolean called : new boolean[] {true, false}) {
            String heading = pen.say(called ? "engine.called" : "engine.modelled");
            pen.text(heading, row.x(), row.centerY(), TextStyle.SMALL_STRONG, colors.muted());
            row = row.moved(0, height);
            for (EngineAnswer answer : answers) {
                if (answer.engine().isCalled() == called) {
                    row(pen, row, row.x() + widestName + 10, answer);
                    row = row.moved(0, height);
                }
            }
        }
        pen.paragraph(reasons, new Box(row.x(), row.y() + 4, row.width(), below), TextStyle.SMALL, colors.touching());
    }

    private static void row(Pen pen, Box row, double callX, EngineAnswer answer) {
        Palette colors = pen.colors();
        Color color = answer.hit().orElse(false) ? colors.overlapping() : colors.ink();
        if (answer.whyItDiffers().isPresent()) {
            color = colors.touching();
            pen.fill(row.inset(-4, 0, -4, 1), colors.tint(color));
            pen.textEndingAt("*", row.right(), row.centerY(), TextStyle.CODE, color);
        }
        double answerEnd = row.right() - pen.width("*", TextStyle.CODE);
        double room = answerEnd - pen.width("false", TextStyle.CODE) - 4 - callX;
        String call = answer.engine().call();
        pen.text(pen.say(answer.engine().title()), row.x(), row.centerY(), TextStyle.SMALL, colors.muted());
        pen.text(pen.fitted(call, TextStyle.SMALL, room), callX, row.centerY(), TextStyle.SMALL, colors.ink());
        pen.textEndingAt(answer.text(), answerEnd, row.centerY(), TextStyle.CODE, color);
    }

    /** Each reason is given once, after the libraries to which it applies. */
    private static String reasons(Pen pen, List<EngineAnswer> answers) {
        Map<Message, Set<String>> libraries = new LinkedHashMap<>();
        for (EngineAnswer answer : answers) {
            answer.whyItDiffers()
                    .ifPresent(why -> libraries
                            .computeIfAbsent(why, any -> new LinkedHashSet<>())
                            .add(pen.say(answer.engine().title())));
        }
        List<String> sentences = new ArrayList<>();
        libraries.forEach((why, names) -> sentences.add(pen.say("engine.reason", String.join(", ", names), why)));
        return sentences.isEmpty() ? pen.say("engine.agree") : "* " + String.join(" ", sentences);
    }
}
