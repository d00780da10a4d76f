package hitboxlab.lab.view;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Comparison;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.paint.AxisPainter;
import hitboxlab.lab.paint.IntervalsPainter;
import hitboxlab.lab.paint.SceneWords;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.steps.Names;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Follow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Takes an {@link AxisPanel}'s place under the edge test, and keeps its name and the start of its description. */
public final class IntervalsPanel extends Canvas {
    private final Lab lab;
    private final Axis axis;
    private final Supplier<Marks> marks;
    private final boolean withComparisons;

    public IntervalsPanel(Appearance appearance, Lab lab, Axis axis, Supplier<Marks> marks, boolean withComparisons) {
        super(appearance, "plot-" + Message.slug(axis), axis.message("axis.title."));
        this.lab = lab;
        this.axis = axis;
        this.marks = marks;
        this.withComparisons = withComparisons;
        Follow.model(lab, this, this::refresh);
    }

    @Override
    protected void paint(Pen pen, Box area) {
        IntervalsPainter.paint(
                pen,
                area,
                lab.scene(),
                axis,
                marks.get().highlight(),
                withComparisons ? Comparison.allIn(lab.step()) : List.of());
    }

    @Override
    protected String description() {
        List<Message> parts = new ArrayList<>(List.of(AxisPainter.description(lab.scene(), axis)));
        Names names = marks.get().highlight().names();
        for (Which which : Which.values()) {
            parts.add(SceneWords.edge(lab.scene().get(which), axis, which, false, names));
            parts.add(SceneWords.edge(lab.scene().get(which), axis, which, true, names));
        }
        return appearance
                .words()
                .inFull(parts.stream().map(part -> Message.of("sentence", part)).toList());
    }
}
