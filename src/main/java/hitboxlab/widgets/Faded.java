package hitboxlab.widgets;

import hitboxlab.paint.Palette;
import hitboxlab.state.Model;
import java.awt.Color;
import java.awt.Graphics;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;
import javax.swing.JLayer;
import javax.swing.plaf.LayerUI;

/** Draws a component faintly while what it shows is out of date. Taking it away would make the window flicker. */
public final class Faded extends LayerUI<JComponent> {

    private final Color veil;
    private boolean faded;

    private Faded(Color background) {
        veil = Palette.translucent(background, Palette.VEIL);
    }

    public static JComponent during(BooleanSupplier outOfDate, Model model, JComponent content) {
        Faded look = new Faded(content.getBackground());
        JLayer<JComponent> layer = new JLayer<>(content, look);
        Follow.model(model, layer, () -> {
            if (look.faded != outOfDate.getAsBoolean()) {
                look.faded = !look.faded;
                layer.repaint();
            }
        });
        return layer;
    }

    @Override
    public void paint(Graphics g, JComponent layer) {
        super.paint(g, layer);
        if (faded) {
            g.setColor(veil);
            g.fillRect(0, 0, layer.getWidth(), layer.getHeight());
        }
    }
}
