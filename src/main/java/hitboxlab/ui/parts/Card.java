package hitboxlab.ui.parts;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.draw.Box;
import hitboxlab.draw.Look;
import hitboxlab.draw.Pen;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A white panel with round corners. Its contents are opaque, so a drag never repaints it. */
public final class Card extends JPanel {
    private static final double RADIUS = 8;

    private final Look look;

    public Card(Look look, String columns, String rows) {
        super(new MigLayout("insets 4, gap 0, fill, novisualpadding", columns, rows));
        this.look = look;
        setBackground(look.colors().card());
    }

    public static Card holding(Look look, JComponent content) {
        Card card = new Card(look, "[0:0, grow, fill]", "[0:0, grow, fill]");
        card.add(content);
        return card;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        UIScale.scaleGraphics(g);
        Pen pen = new Pen(g, look);
        Box area = new Box(0, 0, Canvas.unscaled(getWidth()), Canvas.unscaled(getHeight()));
        pen.frame(area.grown(-0.5), 1, look.colors().border());
        // Only the corners are antialiased: doing the whole card would cost several times as much.
        for (int corner = 0; corner < 4; corner++) {
            boolean left = corner % 2 == 0;
            boolean top = corner < 2;
            Box quarter = new Box(left ? 0 : area.right() - RADIUS, top ? 0 : area.bottom() - RADIUS, RADIUS, RADIUS);
            double x = left ? quarter.right() : quarter.x();
            double y = top ? quarter.bottom() : quarter.y();
            pen.within(quarter, () -> {
                pen.fill(quarter, look.colors().page());
                pen.dot(x, y, RADIUS, look.colors().border());
                pen.dot(x, y, RADIUS - 1, look.colors().card());
            });
        }
        g.dispose();
    }
}
