package hitboxlab.recording.replay;

import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.util.List;
import java.util.stream.Collectors;

/** A step's working on a lit plate, and its sentence under that. */
public final class WorkingPainter {
    private WorkingPainter() {}

    /** In a low space the working is left out, since its result is beside the line. */
    public static void paint(Pen pen, Box area, List<Message> pieces, Message words) {
        Palette colors = pen.colors();
        String sentence = pen.say(words);
        String working = pieces.stream().map(pen::say).collect(Collectors.joining());
        double height = pen.height(working, TextStyle.CODE, area.width() - 12) + 6;
        Box rest = area;
        if (!pieces.isEmpty() && height + 4 + pen.height(sentence, TextStyle.BODY, area.width()) <= area.height()) {
            pen.fill(
                    new Box(
                            area.x(),
                            area.y(),
                            Math.min(area.width(), pen.width(working, TextStyle.CODE) + 12),
                            height),
                    colors.lit());
            pen.paragraph(working, area.inset(6, 3, 6, 0), TextStyle.CODE, colors.ink());
            rest = area.inset(0, height + 4, 0, 0);
        }
        pen.paragraph(sentence, rest, TextStyle.BODY, colors.ink());
    }
}
