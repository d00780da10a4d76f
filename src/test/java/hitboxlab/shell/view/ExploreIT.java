package hitboxlab.shell.view;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_END;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_HOME;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_PAGE_DOWN;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.paint.PlotRows;
import hitboxlab.paint.Box;
import hitboxlab.shell.model.LaunchOptions;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.JMenu;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExploreIT extends WindowTestBase {
    private int unit;

    @BeforeEach
    void openExplore() {
        open(new LaunchOptions(ExampleScene.START.r1(), ExampleScene.START.r2(), null, Language.ENGLISH, null, false));
        showTheCode();
        showTheNumbers();
        unit = onScreen(Which.R1).width / 8;
    }

    @Test
    void draggingReachesTouchingAndOneUndoTakesItBack() {
        assertThat(frame.getTitle()).isEqualTo("Hitbox Lab");
        drag(center(onScreen(Which.R1)), 4 * unit + 3, 2);
        assertThat(description("verdict")).isEqualTo("Touching");
        assertThat(description("plot-x")).startsWith("vx = -10, combinedHalfWidths = 10");
        assertThat(description("plot-y")).startsWith("vy = -3, combinedHalfHeights = 7");
        assertThat(onScreen(Which.R1).getMaxX()).isEqualTo(onScreen(Which.R2).getMinX());
        chord(Command.CTRL, KeyEvent.VK_Z);
        window.textBox("r1-x").requireText("3");
    }

    @Test
    void aHandleResizesAndTheBandFollows() {
        Rectangle r2 = onScreen(Which.R2);
        drag(new Point(r2.x, r2.y), -6 * unit, -2 * unit);
        assertThat(description("plot-x")).startsWith("vx = -11, combinedHalfWidths = 13");
        assertThat(description("verdict")).isEqualTo("Overlapping");
    }

    @Test
    void escapeCancelsADrag() {
        hold(center(onScreen(Which.R1)), 7 * unit, 0);
        assertThat(description("verdict")).isEqualTo("Overlapping");
        press(VK_ESCAPE);
        robot.releaseMouseButtons();
        window.textBox("r1-x").requireText("3");
    }

    @Test
    void downAndUpSlideThroughTheCases() {
        press(VK_DOWN);
        awaitDescription("plot-x", "vx = -10,");
        press(VK_DOWN);
        awaitDescription("verdict", "Overlapping");
        press(VK_UP, VK_UP);
        awaitDescription("plot-x", "vx = -14,");
        window.toggleButton("case-touching").click();
        awaitDescription("plot-x", "vx = -10,");
    }

    @Test
    void keysStepWithTheFocusOnEveryKindOfControlAlsoAfterAChangeOfTheme() {
        for (int theme = 0; theme < 2; theme++) {
            for (String name : List.of("stage", "case-apart", "show", "numbers-fold", "test-center", "present")) {
                robot.focusAndWaitForFocusGain(named(name));
                press(VK_END, VK_RIGHT, VK_LEFT);
                assertThat(description("code")).as(name).startsWith("Step 13 of 14");
                press(VK_HOME, VK_PAGE_DOWN, VK_RIGHT);
                assertThat(description("code")).as(name).startsWith("Step 3 of 14");
            }
            chord(Command.CTRL, KeyEvent.VK_D);
        }
    }

    @Test
    void aFieldKeepsItsArrowsButNotThePageKeys() {
        window.textBox("r1-x").click();
        press(VK_RIGHT, VK_DOWN, VK_END, VK_PAGE_DOWN);
        assertThat(description("code")).startsWith("Step 1 of");
        assertThat(description("verdict")).isEqualTo("Before");
        press(VK_ESCAPE, VK_RIGHT);
        assertThat(description("code")).startsWith("Step 2 of");
    }

    @Test
    void aBadNumberGetsAMessageAndChangesNothing() {
        window.textBox("r1-width").click().setText("<html>8o");
        press(VK_ENTER);
        window.label("field-error").requireText("\"<html>8o\" is not a number. Write it like 12 or -3.5.");
        assertThat(description("plot-x")).startsWith("vx = -14,");
        window.textBox("r1-width").setText("12.5");
        press(VK_ENTER);
        assertThat(description("plot-x")).startsWith("vx = -11.75, combinedHalfWidths = 12.25");
    }

    @Test
    void theWindowIsRebuiltWhileABadNumbersMessageShows() {
        window.textBox("r1-width").click().setText("abc");
        press(VK_ENTER);
        named("field-error");
        press(KeyEvent.VK_F5);
        window.button("stop-presenting").click();
        window.textBox("r1-width").click().setText("abc");
        press(VK_ENTER);
        named("field-error");
        window.toggleButton("view-lesson").click();
        window.toggleButton("view-games").click();
        named("game");
        assertThat(robot.finder().findAll(frame, each -> "field-error".equals(each.getName())))
                .isEmpty();
    }

    /** Swing can lose a repaint for good when an event queue is pushed and popped. */
    @Test
    void aSubmenuLeavesTheEventQueueAlone() {
        EventQueue usual = Toolkit.getDefaultToolkit().getSystemEventQueue();
        window.menuItemWithPath("File").click();
        JMenu submenu = (JMenu) window.menuItemWithPath("File", "Examples").target();
        robot.click(submenu);
        await(() -> onSwingThread(submenu::isPopupMenuVisible));
        robot.waitForIdle();
        assertThat(Toolkit.getDefaultToolkit().getSystemEventQueue()).isSameAs(usual);
        press(VK_ESCAPE, VK_ESCAPE, VK_ESCAPE);
    }

    @Test
    void shiftArrowsMoveAndResizeTheSelectedRectangle() {
        chord(Command.CTRL, KeyEvent.VK_2);
        chord(Command.SHIFT, VK_LEFT);
        chord(Command.SHIFT | Command.CTRL, VK_DOWN);
        window.textBox("r2-x").requireText("14");
        window.textBox("r2-height").requireText("5");
    }

    @Test
    void pointingAtAPlotShowsAGhostAndClickingRewinds() {
        press(VK_DOWN);
        awaitDescription("verdict", "Touching");
        Rectangle now = onScreen(Which.R1);
        Point before = new Point(now.x - 2 * unit, now.y + unit / 2);
        Color bare = colorOnStage(before);
        Component plot = named("plot-x");
        PlotRows rows = PlotRows.of(
                new Box(0, 0, plot.getWidth(), plot.getHeight()),
                Axis.X,
                app.explore().state().moves());
        Point first = new Point(30, (int) rows.at(0));
        robot.moveMouse(plot, first);
        await(() -> !colorOnStage(before).equals(bare));
        window.textBox("r1-x").requireText("7");
        robot.click(plot, first);
        robot.waitForIdle();
        window.textBox("r1-x").requireText("3");
    }

    private Color colorOnStage(Point onScreen) {
        Component stage = named("stage");
        return onSwingThread(() -> {
            BufferedImage image = new BufferedImage(stage.getWidth(), stage.getHeight(), BufferedImage.TYPE_INT_RGB);
            stage.paint(image.getGraphics());
            Point corner = stage.getLocationOnScreen();
            return new Color(image.getRGB(onScreen.x - corner.x, onScreen.y - corner.y));
        });
    }

    @Test
    void escapeOrTheButtonBringsBackTheWholePicture() {
        assertThat(description("code")).startsWith("Step 0 of 14");
        press(VK_RIGHT);
        assertThat(description("stage")).doesNotContain("vx =", "Before");
        press(VK_ESCAPE);
        assertThat(description("stage")).contains("vx = -14", "Before");
        window.button("step-forward").click();
        awaitDescription("code", "Step 1 of 14");
        window.button("step-whole").click();
        awaitDescription("code", "Step 0 of 14");
    }

    @Test
    void theWheelZooms() {
        Component stage = named("stage");
        onSwingThread(() -> {
            stage.dispatchEvent(new MouseWheelEvent(
                    stage, MouseEvent.MOUSE_WHEEL, 0, 0, 300, 150, 0, false, MouseWheelEvent.WHEEL_UNIT_SCROLL, 1, 2));
            return null;
        });
        assertThat(onScreen(Which.R1).width).isLessThan(8 * unit);
        choose("show", "Fit both rectangles");
        assertThat(onScreen(Which.R1).width).isEqualTo(8 * unit);
    }

    @Test
    void theMenusLoadAnExampleAndOpenTheKeyboardHelp() {
        robot.click(robot.finder()
                .find(frame, c -> c instanceof JMenu menu && menu.getText().equals("File")));
        press(VK_ESCAPE, VK_ESCAPE);
        window.menuItemWithPath("File", "Examples", "Corner to corner").click();
        awaitDescription("verdict", "Touching");
        press(KeyEvent.VK_F1);
        Component keys = robot.finder().findByName(window.dialog().target(), "keys", true);
        assertThat(onSwingThread(() -> keys.getAccessibleContext().getAccessibleDescription()))
                .containsOnlyOnce("Page Down");
    }

    @Test
    void aCommandTakesWhatWasTypedBeforeIt() {
        window.textBox("r1-width").click().setText("12");
        chord(Command.CTRL, KeyEvent.VK_D);
        assertThat(description("verdict")).isEqualTo("Touching");
    }

    @Test
    void aMenuCommandClearsTheLastNoticeAsAKeyDoes() {
        robot.click(robot.finder()
                .find(frame, c -> c instanceof JMenu menu && menu.getText().equals("File")));
        press(VK_ESCAPE);
        act(() -> app.showNotice(Message.of("file.copied")));
        window.menuItemWithPath("File", "Reset").click();
        robot.waitForIdle();
        assertThat(app.notices().current()).isEmpty();
    }

    @Test
    void theCameraFollowsANewSceneWithoutBeingPainted() {
        Component stage = named("stage");
        Rectangle r1 = onSwingThread(() -> {
            app.explore().edit(scene -> scene.with(Which.R1, Rect.of(5000, 1, 800, 1000)));
            return stage.getAccessibleContext()
                    .getAccessibleChild(0)
                    .getAccessibleContext()
                    .getAccessibleComponent()
                    .getBounds();
        });
        assertThat(new Rectangle(stage.getSize()).contains(r1)).isTrue();
    }

    @Test
    void aZoomSurvivesASizeThatLayoutOnlyPassesThrough() {
        chord(Command.CTRL, KeyEvent.VK_UP);
        int zoomed = onScreen(Which.R1).width;
        Container board = named("stage").getParent();
        act(() -> {
            Dimension size = board.getSize();
            board.setSize(60, 60);
            board.doLayout();
            board.setSize(size);
            board.doLayout();
        });
        robot.waitForIdle();
        assertThat(onScreen(Which.R1).width).isEqualTo(zoomed).isGreaterThan(8 * unit);
    }
}
