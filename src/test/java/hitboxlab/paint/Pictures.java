package hitboxlab.paint;

import hitboxlab.text.Translator;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** Runs a painter with no screen. */
public final class Pictures {
    public static final Appearance LOOK = new Appearance(Palette.of(Theme.LIGHT), Fonts.load(), Translator.english());

    private Pictures() {}

    public static BufferedImage of(Box area, Consumer<Pen> painter) {
        BufferedImage image = new BufferedImage((int) area.width(), (int) area.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        painter.accept(new Pen(g, LOOK));
        g.dispose();
        return image;
    }
}
