package hitboxlab.ui.parts;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.draw.Box;
import hitboxlab.draw.Look;
import hitboxlab.draw.Pen;
import hitboxlab.draw.Type;
import hitboxlab.text.Message;
import java.awt.Dimension;

/** The keys that matter most, on one line or two. */
public final class KeyHint extends Canvas {
    private final String key;

    public KeyHint(Look look, String key) {
        super(look, "key-hint", Message.of("help.keys"));
        this.key = key;
    }

    @Override
    protected void paint(Pen pen, Box area) {
        String oneLine = description();
        String text = pen.width(oneLine, Type.SMALL) <= area.width() ? oneLine : pen.say(key);
        double spare = area.height() - pen.height(text, Type.SMALL, area.width());
        pen.paragraph(
                text, area.inset(0, spare / 2, 0, 0), Type.SMALL, pen.colors().muted());
    }

    @Override
    protected String description() {
        return look.words().say(key).replace("\n", "     ");
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(0, 34));
    }
}
