package hitboxlab.games.view;

import hitboxlab.games.model.GameRunner;
import hitboxlab.games.paint.GamePainter;
import hitboxlab.games.world.Body;
import hitboxlab.geometry.Axis;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Focus;
import hitboxlab.widgets.Follow;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** A game's field, and the clock that runs it. The clock ticks only while the game is playing and can be seen. */
public final class GameScreen extends Canvas {
    private final GameRunner runner;
    private final Timer clock = new Timer(8, null);
    private final WindowAdapter windowWatch = new WindowWatch();
    private final BooleanSupplier zooms;
    private long lastNanos;

    public GameScreen(Appearance appearance, GameRunner runner, BooleanSupplier zooms) {
        super(appearance, "game", Message.of("game.name"));
        this.runner = runner;
        this.zooms = zooms;
        enableInputMethods(false);
        clock.addActionListener(event -> {
            long now = System.nanoTime();
            runner.elapse(now - lastNanos);
            lastNanos = now;
            Toolkit.getDefaultToolkit().sync();
        });
        Pointer pointer = new Pointer();
        addMouseListener(pointer);
        addMouseMotionListener(pointer);
        Follow.model(runner, this, () -> {
            runClockIfNeeded();
            refresh();
        });
    }

    Viewport view(Box area) {
        return GamePainter.view(area, runner.snapshot(), zooms.getAsBoolean());
    }

    private void runClockIfNeeded() {
        boolean minimized =
                getTopLevelAncestor() instanceof JFrame frame && (frame.getExtendedState() & JFrame.ICONIFIED) != 0;
        if (!runner.isPlaying() || minimized) {
            clock.stop();
        } else if (!clock.isRunning()) {
            lastNanos = System.nanoTime();
            clock.start();
        }
    }

    @Override
    public void addNotify() {
        super.addNotify();
        SwingUtilities.getWindowAncestor(this).addWindowListener(windowWatch);
    }

    @Override
    public void removeNotify() {
        clock.stop();
        runner.heldKeys().releaseAll();
        runner.heldBox().letGo();
        SwingUtilities.getWindowAncestor(this).removeWindowListener(windowWatch);
        super.removeNotify();
    }

    @Override
    protected void paint(Pen pen, Box area) {
        GamePainter.paint(pen, area, runner.game().painter(), runner.snapshot(), zooms.getAsBoolean());
    }

    @Override
    protected String description() {
        return appearance.words().inFull(runner.snapshot().description());
    }

    private final class WindowWatch extends WindowAdapter {
        /** A key that is let go in another window sends no release here. */
        @Override
        public void windowDeactivated(WindowEvent event) {
            runner.heldKeys().releaseAll();
        }

        @Override
        public void windowIconified(WindowEvent event) {
            clock.stop();
        }

        @Override
        public void windowDeiconified(WindowEvent event) {
            runClockIfNeeded();
        }
    }

    /** Drags a body, where the game allows it. A click on a body watches it, and a click on nothing ends that. */
    private final class Pointer extends MouseAdapter {
        private int pressed = -1;
        private Point grip = new Point();

        @Override
        public void mousePressed(MouseEvent event) {
            Focus.goHome(GameScreen.this);
            List<Body> bodies = runner.detection().colliders();
            Viewport view = view(area());
            Point2D at = Canvas.pointOf(event);
            pressed = IntStream.range(0, bodies.size())
                    .filter(i -> view.box(bodies.get(i).rect()).atLeast(16).contains(at.getX(), at.getY()))
                    .max()
                    .orElse(-1);
            if (pressed < 0) {
                runner.watch().clickNothing();
                return;
            }
            Body body = bodies.get(pressed);
            Point place = sixteenths(event);
            grip = new Point(place.x - body.x(), place.y - body.y());
            boolean held = runner.heldBox().hold(pressed, body.x(), body.y());
            runner.watch().click(body, !held);
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (runner.heldBox().isHeld()) {
                Point place = sixteenths(event);
                runner.heldBox().hold(pressed, place.x - grip.x, place.y - grip.y);
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            runner.heldBox().letGo();
        }

        private Point sixteenths(MouseEvent event) {
            Viewport view = view(area());
            Point2D at = Canvas.pointOf(event);
            return new Point((int) (view.unitsAt(Axis.X, at.getX()).doubleValue() * Body.UNIT), (int)
                    (view.unitsAt(Axis.Y, at.getY()).doubleValue() * Body.UNIT));
        }
    }
}
