package hitboxlab.widgets;

import hitboxlab.paint.Box;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Stacks rows, one of which takes the height that is left. Swing's layouts cannot ask how tall wrapped text is. */
public final class RowStack extends JPanel {
    private record Row(JComponent component, DoubleUnaryOperator heightForWidth) {}

    private final List<Row> rows = new ArrayList<>();
    private final double gap;
    private @Nullable JComponent filler;

    public RowStack(Color background, double gap) {
        super(null);
        this.gap = gap;
        setBackground(background);
    }

    /** Lengths are in unscaled pixels. A row of height 0 takes no gap either. */
    public void addRow(JComponent component, DoubleUnaryOperator heightForWidth) {
        rows.add(new Row(component, heightForWidth));
        add(component);
    }

    public void addFiller(JComponent component) {
        filler = component;
        addRow(component, width -> 1);
    }

    @Override
    public void doLayout() {
        double width = Canvas.unscaled(getWidth());
        double[] heights = new double[rows.size()];
        double spare = Canvas.unscaled(getHeight()) + gap;
        for (int i = 0; i < heights.length; i++) {
            heights[i] = rows.get(i).heightForWidth.applyAsDouble(width);
            spare -= heights[i] > 0 ? heights[i] + gap : 0;
        }
        double y = 0;
        for (int i = 0; i < heights.length; i++) {
            JComponent component = rows.get(i).component;
            double height = heights[i] + (component.equals(filler) ? Math.max(0, spare) : 0);
            component.setBounds(Canvas.scaled(new Box(0, y, width, height)));
            y += height > 0 ? height + gap : 0;
        }
    }
}
