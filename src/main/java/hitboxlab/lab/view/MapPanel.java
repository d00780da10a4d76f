package hitboxlab.lab.view;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Grip;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.paint.MapPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;
import hitboxlab.state.Model;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Follow;
import java.awt.Cursor;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Supplier;

/** The (vx, vy) map. Dragging its dot moves r1. */
public final class MapPanel extends Canvas {
    private final Lab lab;
    private final Supplier<Marks> marks;
    private final PanelGestures gestures;
    private Supplier<List<Rect>> wrong = List::of;

    /** The map keeps its scale while the dot is dragged, or the dot would move away from the pointer. */
    private Viewport held = new Viewport(BigDecimal.ZERO, BigDecimal.ZERO, 1);

    public MapPanel(Appearance appearance, Lab lab, Supplier<Marks> marks) {
        super(appearance, "map", Message.of("map.title"));
        this.lab = lab;
        this.marks = marks;
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        setToolTipText(appearance.words().say("map.tip"));
        gestures = PanelGestures.attach(this, lab, new DotDrag());
        Follow.model(lab, this, this::refresh);
    }

    /** Marks areas of the map, in units of vx and vy. */
    public void shade(Model model, Supplier<List<Rect>> areas) {
        wrong = areas;
        Follow.model(model, this, this::repaint);
    }

    @Override
    protected void paint(Pen pen, Box area) {
        Viewport view = gestures.isActive() ? held : MapPainter.fit(area, lab.scene());
        MapPainter.paint(pen, area, lab.scene(), view, marks.get().highlight(), wrong.get());
    }

    @Override
    protected String description() {
        IntervalPair x = lab.scene().along(Axis.X);
        IntervalPair y = lab.scene().along(Axis.Y);
        Message place = Message.of("map." + Message.slug(lab.scene().contact()));
        return appearance
                .words()
                .inFull(Message.of(
                        "map.description", x.offset(), y.offset(), x.combinedHalves(), y.combinedHalves(), place));
    }

    /** A press away from the dot brings the dot there. */
    private final class DotDrag implements PanelGestures.Handler {
        private Point2D anchor = new Point2D.Double();

        @Override
        public boolean begin(Point2D at) {
            if (!MapPainter.field(area()).grown(8).contains(at.getX(), at.getY())) {
                return false;
            }
            lab.endGesture();
            held = MapPainter.fit(area(), lab.scene());
            Box dot = MapPainter.dot(lab.scene(), held);
            anchor = dot.contains(at.getX(), at.getY()) ? at : new Point2D.Double(dot.centerX(), dot.centerY());
            lab.beginDrag(Grip.body(Which.R1), MapPainter.step(held, lab.scene()));
            return true;
        }

        @Override
        public void move(Point2D at) {
            Box limit = MapPainter.field(area());
            lab.dragBy(
                    held.length(StageMouse.travel(limit, Axis.X, anchor.getX(), at.getX())),
                    held.length(StageMouse.travel(limit, Axis.Y, anchor.getY(), at.getY())));
        }
    }
}
