package hitboxlab.lab.view;

import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Marks;
import hitboxlab.paint.Appearance;
import hitboxlab.steps.HitTest;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.SwappingPanel;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The verdict and the two axis panels, each in the form that the chosen test needs. */
public final class Measurements {
    private static final String VERDICT = "[86!, fill]";

    private Measurements() {}

    public static JComponent build(Appearance appearance, LayoutMode mode, Lab lab, Supplier<Marks> marks) {
        return new SwappingPanel(lab, () -> lab.state().cursor().test(), () -> switch (mode) {
            case WIDE -> column(appearance, lab, marks);
            case MEDIUM -> row(appearance, lab, marks);
            case SMALL -> shortColumn(appearance, lab, marks, VERDICT, new VerdictPanel(appearance, lab));
            case PRESENTING ->
                shortColumn(appearance, lab, marks, "[30!, fill]", CompactPanels.centeredVerdict(appearance, lab));
        });
    }

    private static JPanel column(Appearance appearance, Lab lab, Supplier<Marks> marks) {
        String last = usesEdges(lab) ? "[72!, fill]" : "[108:108:240, grow 22, fill]";
        JPanel column = Controls.column(appearance, VERDICT + "[0:0, grow 50, fill][0:0, grow 50, fill]" + last);
        column.add(Card.holding(appearance, new VerdictPanel(appearance, lab)));
        column.add(axis(appearance, lab, Axis.X, marks, true));
        column.add(axis(appearance, lab, Axis.Y, marks, true));
        column.add(overview(appearance, lab, marks));
        return column;
    }

    private static JPanel row(Appearance appearance, Lab lab, Supplier<Marks> marks) {
        JPanel row = Controls.panel(
                appearance.colors().page(), "insets 0, gap 8, fill", "[330!, fill]" + FILL + FILL, VERDICT + FILL);
        row.add(Card.holding(appearance, new VerdictPanel(appearance, lab)), "cell 0 0");
        row.add(axis(appearance, lab, Axis.X, marks, true), "cell 1 0 1 2, h 0:0");
        row.add(axis(appearance, lab, Axis.Y, marks, true), "cell 2 0 1 2, h 0:0");
        row.add(overview(appearance, lab, marks), "cell 0 1");
        return row;
    }

    private static JPanel shortColumn(
            Appearance appearance, Lab lab, Supplier<Marks> marks, String firstRow, JComponent verdict) {
        JPanel column = Controls.panel(
                appearance.colors().page(), "insets 0, gap 5, fill, flowy", FILL, firstRow + FILL + FILL);
        column.add(Card.holding(appearance, verdict));
        column.add(axis(appearance, lab, Axis.X, marks, false));
        column.add(axis(appearance, lab, Axis.Y, marks, false));
        return column;
    }

    /** A brief panel leaves out the comparisons, which its layout shows beside the current line. */
    public static Card axis(Appearance appearance, Lab lab, Axis axis, Supplier<Marks> marks, boolean detailed) {
        return Card.holding(
                appearance,
                usesEdges(lab)
                        ? new IntervalsPanel(appearance, lab, axis, marks, detailed)
                        : new AxisPanel(appearance, lab, axis, marks, detailed));
    }

    /** The map is made of vx and vy, which the edge test never uses. */
    private static Card overview(Appearance appearance, Lab lab, Supplier<Marks> marks) {
        return Card.holding(
                appearance, usesEdges(lab) ? new MovesPanel(appearance, lab) : new MapPanel(appearance, lab, marks));
    }

    private static boolean usesEdges(Lab lab) {
        return lab.state().cursor().test() == HitTest.EDGE;
    }
}
