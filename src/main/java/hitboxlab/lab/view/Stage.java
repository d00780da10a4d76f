package hitboxlab.lab.view;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.PushWords;
import hitboxlab.lab.model.SceneNotes;
import hitboxlab.lab.paint.Handles;
import hitboxlab.lab.paint.NotePainter;
import hitboxlab.lab.paint.SceneWords;
import hitboxlab.lab.paint.StagePainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;

/** The grid on which the rectangles are dragged. */
public final class Stage extends Canvas {
    private static final Message INVITATION = Message.of("note.drag");

    private final Lab lab;
    private final Camera camera;
    private final Board board;

    private final StageMouse mouse;
    private BooleanSupplier handles = () -> false;
    private BooleanSupplier inviting = () -> false;
    private Supplier<StagePainter.Backdrop> backdrop = () -> StagePainter.Backdrop.NONE;

    Stage(Appearance appearance, Board board, Lab lab, Camera camera) {
        super(appearance, "stage", Message.of("stage.name"));
        this.lab = lab;
        this.camera = camera;
        this.board = board;

        mouse = new StageMouse(this, lab, camera);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        setFocusable(true);
        // An input method would see the keys first.
        enableInputMethods(false);
    }

    /** When the condition is false, handles show only under the pointer, or on r2 while it is selected. */
    public void showHandlesIf(BooleanSupplier condition) {
        handles = condition;
    }

    /** While the condition holds, a call-out on r1 asks to be dragged. */
    public void inviteWhile(BooleanSupplier condition) {
        inviting = condition;
    }

    public void setBackdrop(Supplier<StagePainter.Backdrop> painter) {
        backdrop = painter;
    }

    boolean isDragging() {
        return mouse.isDragging();
    }

    @Override
    protected void paint(Pen pen, Box area) {
        Viewport view = camera.view();
        Scene scene = lab.scene();
        List<Message> remarks = allNotes();
        List<Box> plates = NotePainter.plates(pen, area.inset(0, 16, 0, 0), remarks);
        StagePainter.paint(pen, area, board.picture(), plates, backdrop.get());
        pen.within(area, () -> {
            mouse.hovered().ifPresent(which -> Handles.paint(pen, scene, view, which));
            if (handles.getAsBoolean() || lab.state().selected() == Which.R2) {
                Handles.paint(pen, scene, view, lab.state().selected());
            }
        });
        NotePainter.paint(pen, plates, remarks);
        if (inviting.getAsBoolean()) {
            Box r1 = view.box(scene.r1());
            NotePainter.callout(
                    pen,
                    NotePainter.calloutPlate(pen, area, r1, INVITATION),
                    area.grown(-20).clamp(Axis.X, r1.centerX()),
                    INVITATION);
        }
    }

    private List<Message> allNotes() {
        List<Message> all = new ArrayList<>();
        lab.refusal().ifPresent(all::add);
        all.addAll(SceneNotes.on(lab.scene()));
        if (board.marks().has(Mark.PUSH_NOTE)) {
            all.add(PushWords.inFull(lab.scene()).orElse(Message.of("push.none")));
        }
        return all;
    }

    @Override
    protected String description() {
        List<Message> parts = new ArrayList<>(SceneWords.describe(lab.scene(), board.marks()));
        if (inviting.getAsBoolean()) {
            parts.add(INVITATION);
        }
        parts.addAll(allNotes());
        return appearance.words().inFull(parts);
    }

    @Override
    protected AccessibleContext newAccessibleContext() {
        List<Accessible> rectangles = Stream.of(Which.values())
                .<Accessible>map(which -> new AccessibleRect(
                        this,
                        which.variable(),
                        () -> scaled(camera.view().box(lab.scene().get(which)).atLeast(2)),
                        () -> appearance.words().inFull(SceneWords.rect(lab.scene(), which))))
                .toList();
        return new Described() {
            @Override
            public int getAccessibleChildrenCount() {
                return rectangles.size() + super.getAccessibleChildrenCount();
            }

            @Override
            public Accessible getAccessibleChild(int index) {
                return index < rectangles.size()
                        ? rectangles.get(index)
                        : super.getAccessibleChild(index - rectangles.size());
            }
        };
    }
}
