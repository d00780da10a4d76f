package hitboxlab.games.view;

import hitboxlab.games.model.GameRunner;
import hitboxlab.games.paint.TimelinePainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Follow;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;

/** The kept frames as a bar. Pressing or dragging on it goes to a frame. */
final class TimelineBar extends Canvas {
    private final GameRunner runner;

    TimelineBar(Appearance appearance, GameRunner runner) {
        super(appearance, "timeline", Message.of("game.timeline"));
        this.runner = runner;
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        MouseAdapter pointer = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                goTo(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                goTo(event);
            }
        };
        addMouseListener(pointer);
        addMouseMotionListener(pointer);
        Follow.model(runner, this, this::refresh);
    }

    private void goTo(MouseEvent event) {
        runner.goToFrame(TimelinePainter.frameAt(
                area(), runner.snapshot().span(), Canvas.pointOf(event).getX()));
    }

    @Override
    protected void paint(Pen pen, Box area) {
        TimelinePainter.paint(pen, area, runner.snapshot().span());
    }

    @Override
    protected String description() {
        return appearance.words().say(runner.snapshot().counter());
    }
}
