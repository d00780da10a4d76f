package hitboxlab.mycode.view;

import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.awt.Color;
import java.util.List;

/** A heading and sentences under it. What there is no room for is left out whole, from the end. */
final class ReportPainter {
    private ReportPainter() {}

    public static void paint(Pen pen, Box area, List<Message> sentences, Color heading) {
        double y = area.y();
        boolean roomy = sentences.stream()
                        .mapToDouble(sentence -> pen.height(pen.say(sentence), TextStyle.STRONG, area.width()) + 6)
                        .sum()
                <= area.height();
        TextStyle headingStyle = roomy ? TextStyle.STRONG : TextStyle.SMALL_STRONG;
        TextStyle bodyStyle = roomy ? TextStyle.BODY : TextStyle.SMALL;
        for (int i = 0; i < sentences.size(); i++) {
            String text = pen.say(sentences.get(i));
            TextStyle style = i == 0 ? headingStyle : bodyStyle;
            if (i > 0 && y + pen.height(text, style, area.width()) > area.bottom() + 2) {
                return;
            }
            y = pen.paragraph(
                            text,
                            new Box(area.x(), y, area.width(), 0),
                            style,
                            i == 0 ? heading : pen.colors().ink())
                    + (roomy ? 6 : 2);
        }
    }
}
