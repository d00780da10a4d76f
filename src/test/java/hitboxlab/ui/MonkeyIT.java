package hitboxlab.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Oracle;
import hitboxlab.app.Paste;
import hitboxlab.app.Theme;
import hitboxlab.app.ViewName;
import hitboxlab.draw.SceneWords;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.HitTest;
import hitboxlab.lab.Place;
import hitboxlab.listing.NumberKind;
import hitboxlab.text.Decimals;
import hitboxlab.text.Language;
import hitboxlab.text.Translator;
import hitboxlab.ui.parts.Canvas;
import hitboxlab.ui.parts.Command;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;

/** Random drags, keys, pastes and switches, also in mid-drag. Longer with -Dmonkey.actions=N; -Dmonkey.seed picks the run. */
class MonkeyIT extends WindowTestBase {
    private static final List<Integer> KEYS = List.of(
            KeyEvent.VK_LEFT,
            KeyEvent.VK_RIGHT,
            KeyEvent.VK_UP,
            KeyEvent.VK_DOWN,
            KeyEvent.VK_PAGE_DOWN,
            KeyEvent.VK_PAGE_DOWN,
            KeyEvent.VK_PAGE_UP,
            KeyEvent.VK_HOME,
            KeyEvent.VK_END,
            KeyEvent.VK_ENTER,
            KeyEvent.VK_ESCAPE,
            KeyEvent.VK_B,
            KeyEvent.VK_1,
            KeyEvent.VK_2,
            KeyEvent.VK_F2,
            KeyEvent.VK_F3);
    private static final List<Integer> CONTROL_KEYS = List.of(
            KeyEvent.VK_Z,
            KeyEvent.VK_Z,
            KeyEvent.VK_Y,
            KeyEvent.VK_E,
            KeyEvent.VK_R,
            KeyEvent.VK_T,
            KeyEvent.VK_G,
            KeyEvent.VK_F,
            KeyEvent.VK_K,
            KeyEvent.VK_N,
            KeyEvent.VK_I,
            KeyEvent.VK_1,
            KeyEvent.VK_2,
            KeyEvent.VK_3,
            KeyEvent.VK_4,
            KeyEvent.VK_5,
            KeyEvent.VK_UP,
            KeyEvent.VK_DOWN,
            KeyEvent.VK_LEFT,
            KeyEvent.VK_RIGHT,
            KeyEvent.VK_ENTER);
    private static final List<String> PASTES = List.of(
            "0.2 0 0.7 1 0.9 0 0.5 1",
            "5 5 0 0",
            "20,0,-10,10",
            "1e9 -1e9 1e9 1e-40",
            "1 2 3",
            "<html>x",
            "format = 1\nr1 = 0,0,0,0\nr2 = 0,0,0,0",
            "a.x < b.right && a.right > b.x",
            "def f(a, b):\n  return 1 / (a.x - b.x) > 0",
            "function f(a, b) { for (;;) {} }");

    private final Random random = new Random(Long.getLong("monkey.seed", 1));
    private final List<Throwable> thrown = new CopyOnWriteArrayList<>();
    private Component held;
    private int compared;

    @Test
    void nothingThrowsAndEveryPanelTellsTheSameStory() throws Exception {
        open("EXPLORE", false);
        // The robot's own bookkeeping of events and windows would fill a small heap.
        robot.cleanUpWithoutDisposingWindows();
        robot = null;
        Thread.UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> thrown.add(error));
        int actions = Integer.getInteger("monkey.actions", 1_500);
        try {
            for (int action = 0; action < actions; action++) {
                EventQueue.invokeAndWait(() -> {
                    actOnce();
                    compare();
                });
                if (!thrown.isEmpty()) {
                    throw new AssertionError("after action " + action, thrown.get(0));
                }
            }
        } finally {
            EventQueue.invokeAndWait(frame::dispose);
            Thread.setDefaultUncaughtExceptionHandler(before);
        }
        assertThat(compared).isGreaterThan(actions / 5);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void actOnce() {
        int roll = random.nextInt(1000);
        if (roll < 450) {
            mouse();
        } else if (roll < 750) {
            key(0, any(KEYS));
        } else if (roll < 860) {
            key(Command.SHIFT | (random.nextBoolean() ? Command.CTRL : 0), any(KEYS.subList(0, 4)));
        } else if (roll < 975) {
            key(Command.CTRL, any(CONTROL_KEYS));
        } else if (roll < 982) {
            Paste.read(any(PASTES)).accept(app);
        } else if (roll < 996) {
            app.show(random.nextBoolean() ? ViewName.EXPLORE : any(List.of(ViewName.values())));
        } else if (roll < 998) {
            app.preferences().setTheme(any(List.of(Theme.values())));
        } else {
            app.preferences().setLanguage(any(List.of(Language.values())));
        }
    }

    private void key(int modifiers, int code) {
        for (int id : new int[] {KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED}) {
            KeyEvent event = new KeyEvent(frame.getRootPane(), id, 0, modifiers, code, KeyEvent.CHAR_UNDEFINED);
            KeyboardFocusManager.getCurrentKeyboardFocusManager().dispatchKeyEvent(event);
        }
    }

    private void mouse() {
        boolean presses = held == null || !held.isShowing();
        if (presses) {
            frame.validate();
            List<JComponent> canvases = Lettering.showing(frame.getContentPane()).stream()
                    .filter(each -> each instanceof Canvas && each.getMouseListeners().length > 0)
                    .toList();
            held = canvases.isEmpty() ? frame.getRootPane() : random.nextBoolean() ? canvases.get(0) : any(canvases);
        }
        int id = presses
                ? MouseEvent.MOUSE_PRESSED
                : random.nextInt(6) == 0 ? MouseEvent.MOUSE_RELEASED : MouseEvent.MOUSE_DRAGGED;
        int reach = presses ? 0 : 40;
        Point at = new Point(
                random.nextInt(held.getWidth() + 2 * reach + 1) - reach,
                random.nextInt(held.getHeight() + 2 * reach + 1) - reach);
        MouseEvent event =
                new MouseEvent(held, id, 0, InputEvent.BUTTON1_DOWN_MASK, at.x, at.y, 1, false, MouseEvent.BUTTON1);
        if (id == MouseEvent.MOUSE_DRAGGED) {
            Stream.of(held.getMouseMotionListeners()).forEach(listener -> listener.mouseDragged(event));
        } else {
            Stream.of(held.getMouseListeners())
                    .forEach(
                            presses
                                    ? listener -> listener.mousePressed(event)
                                    : listener -> listener.mouseReleased(event));
        }
        held = id == MouseEvent.MOUSE_RELEASED ? null : held;
    }

    /** Whatever panels are showing must all describe the one scene, as the oracle judges it. */
    private void compare() {
        Translator words = Translator.of(app.preferences().language());
        Scene scene = app.lab().scene();
        Place place = app.lab().state().place();
        frame.validate();
        for (JComponent panel : Lettering.showing(frame.getContentPane())) {
            String name = String.valueOf(panel.getName());
            String said = panel instanceof Canvas ? panel.getAccessibleContext().getAccessibleDescription() : "";
            switch (name) {
                case "stage" ->
                    assertThat(said)
                            .startsWith(words.inFull(SceneWords.rect(scene, Which.R1)) + " "
                                    + words.inFull(SceneWords.rect(scene, Which.R2)));
                case "verdict" ->
                    assertThat(said).isEqualTo(words.say(Oracle.contact(scene).word()));
                case "plot-x", "plot-y" ->
                    assertThat(said)
                            .contains("v" + name.charAt(5) + " = "
                                    + Decimals.plain(offset(scene, name.endsWith("x") ? Axis.X : Axis.Y)));
                case "r1-x" ->
                    assertThat(((JTextField) panel).getText())
                            .isEqualTo(Decimals.plain(scene.r1().x()));
                case "code" -> {
                    assertThat(said).startsWith(words.say(place.counter()));
                    if (place.isBuiltIn()
                            && place.numbers() == NumberKind.EXACT
                            && !scene.isFlipped(Axis.X)
                            && !scene.isFlipped(Axis.Y)) {
                        Contact truth = Oracle.contact(scene);
                        assertThat(app.lab().state().step().trace().hit())
                                .isEqualTo(truth == Contact.OVERLAPPING
                                        || (truth == Contact.TOUCHING && place.test() == HitTest.EDGE));
                    }
                    compared++;
                }
                default -> {}
            }
        }
        if (app.lab().slide().isEmpty()) {
            assertThat(app.lab().state().moves().scene()).isEqualTo(scene);
        }
    }

    private static BigDecimal offset(Scene scene, Axis axis) {
        return scene.r1()
                .position(axis)
                .add(scene.r1().far(axis))
                .subtract(scene.r2().position(axis))
                .subtract(scene.r2().far(axis))
                .divide(BigDecimal.valueOf(2));
    }
}
