package hitboxlab.widgets;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import java.awt.Dimension;

/** The keys that matter most, on one line or two. */
public final class KeyHint extends Canvas {
    private final String key;

    public KeyHint(Appearance appearance, String key) {
        super(appearance, "key-hint", Message.of("help.keys"));
        this.key = key;
    }

    @Override
    protected void paint(Pen pen, Box area) {
        String oneLine = description();
        String text = pen.width(oneLine, TextStyle.SMALL) <= area.width() ? oneLine : pen.say(key);
        // F1 has all the keys, so those that there is no room for are left out, last first.
        while (pen.height(text, TextStyle.SMALL, area.width()) > area.height() && !text.isEmpty()) {
            text = text.substring(0, Math.max(0, Math.max(text.lastIndexOf("  "), text.lastIndexOf('\n'))))
                    .strip();
        }
        double spare = area.height() - pen.height(text, TextStyle.SMALL, area.width());
        pen.paragraph(
                text,
                area.inset(0, spare / 2, 0, 0),
                TextStyle.SMALL,
                pen.colors().muted());
    }

    @Override
    protected String description() {
        return appearance.words().say(key).replace("\n", "     ");
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(0, 34));
    }
}
