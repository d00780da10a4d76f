package hitboxlab.widgets;

import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import java.awt.Graphics;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A white panel with round corners. Its contents are opaque, so a drag never repaints it. */
public final class Card extends JPanel {
    private static final double RADIUS = 8;

    private final Appearance appearance;

    public Card(Appearance appearance, String columns, String rows) {
        super(new MigLayout("insets 4, gap 0, fill, novisualpadding", columns, rows));
        this.appearance = appearance;
        setBackground(appearance.colors().card());
    }

    public static Card holding(Appearance appearance, JComponent content) {
        Card card = new Card(appearance, FILL, FILL);
        card.add(content);
        return card;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Canvas.paintOn(this, graphics, appearance, this::paintBorder);
    }

    private void paintBorder(Pen pen, Box area) {
        pen.frame(area.grown(-0.5), 1, appearance.colors().border());
        // Only the corners are antialiased: doing the whole card would cost several times as much.
        for (int corner = 0; corner < 4; corner++) {
            boolean left = corner % 2 == 0;
            boolean top = corner < 2;
            Box quarter = new Box(left ? 0 : area.right() - RADIUS, top ? 0 : area.bottom() - RADIUS, RADIUS, RADIUS);
            double x = left ? quarter.right() : quarter.x();
            double y = top ? quarter.bottom() : quarter.y();
            pen.within(quarter, () -> {
                pen.fill(quarter, appearance.colors().page());
                pen.dot(x, y, RADIUS, appearance.colors().border());
                pen.dot(x, y, RADIUS - 1, appearance.colors().card());
            });
        }
    }
}
