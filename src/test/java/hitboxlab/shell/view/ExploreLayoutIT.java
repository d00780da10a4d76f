package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.explore.Layer;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.shell.model.App;
import hitboxlab.shell.model.LaunchOptions;
import hitboxlab.widgets.Command;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Explore as a learner first meets it, at each size of window. */
class ExploreLayoutIT extends WindowTestBase {
    /** A title bar and a task bar take about this much of a screen's height. */
    private static final int DESKTOP = 40;

    private void openAt(int width, int height) {
        open("EXPLORE", false);
        resize(width, height);
        assertThat(frame.getWidth()).isEqualTo(width);
    }

    private Rectangle screenBounds(String name) {
        Component component = named(name);
        return onSwingThread(() -> new Rectangle(component.getLocationOnScreen(), component.getSize()));
    }

    @ParameterizedTest
    @CsvSource({"1024,768", "1152,864", "1280,720", "1280,1024", "1366,768", "1600,900", "1920,1080"})
    void r1FitsOnEverySideOfR2AndTheWholeFunctionShows(int width, int height) {
        openAt(width, height - DESKTOP);
        Rectangle r1 = onScreen(Which.R1);
        Rectangle needed = onScreen(Which.R2);
        needed.grow(r1.width * 5 / 4, r1.height * 9 / 8);
        Rectangle stage = screenBounds("stage");
        assertThat(stage.contains(needed)).as("%s within %s", needed, stage).isTrue();
        assertThePlotsLineUpAndTakeAFifth();
        assertThat(Math.min(r1.width, r1.height)).isGreaterThanOrEqualTo(60);
        if (width >= 1280) {
            JComponent listing = (JComponent) named("listing");
            assertThat(onSwingThread(() -> listing.getVisibleRect().getSize())).isEqualTo(listing.getSize());
        }
    }

    private void assertThePlotsLineUpAndTakeAFifth() {
        Rectangle stage = screenBounds("stage");
        Rectangle x = screenBounds("plot-x");
        Rectangle y = screenBounds("plot-y");
        assertThat(x).isEqualTo(new Rectangle(stage.x, stage.y + stage.height, stage.width, x.height));
        assertThat(y).isEqualTo(new Rectangle(stage.x + stage.width, stage.y, y.width, stage.height));
        assertThat(x.width * x.height + y.width * y.height).isGreaterThan(frame.getWidth() * frame.getHeight() / 5);
    }

    @ParameterizedTest
    @CsvSource({"1024,768", "1366,768", "1920,1080"})
    void thePlotsTakeAFifthWhilePresentingToo(int width, int height) {
        open("EXPLORE", true);
        pretendTheScreenIs(width, height);
        resize(width, height);
        assertThePlotsLineUpAndTakeAFifth();
    }

    @ParameterizedTest
    @CsvSource({"1024,768,false", "1366,768,true"})
    void theFirstScreenIsCalmAndNamesTheKeys(int width, int height, boolean withCode) {
        openAt(width, height - DESKTOP);
        List<? extends Component> showing = onSwingThread(() -> TextInspector.showing(frame.getContentPane()));
        assertThat(showing)
                .filteredOn(each -> each instanceof AbstractButton || each instanceof JTextComponent)
                .hasSizeLessThanOrEqualTo(20);
        assertThat(showing.stream().anyMatch(each -> "listing".equals(each.getName())))
                .isEqualTo(withCode);
        JComponent hint = (JComponent) named("key-hint");
        assertThat(String.join(" ", onSwingThread(() -> TextInspector.texts(hint))))
                .contains("change the case", "step through the code");
    }

    @Test
    void aFirstStartHasNoMovesAndPointsToTheLesson() {
        open("EXPLORE", false);
        assertThat(app.explore().state().moves().all()).hasSize(1);
        assertThat(description("stage")).contains("Drag me", "vx = -12.");
        chord(Command.SHIFT, KeyEvent.VK_RIGHT);
        assertThat(description("stage")).doesNotContain("Drag me");
        window.button("to-lesson").click();
        assertThat(description("lesson")).startsWith("Page 1 of");
    }

    @Test
    void layersGoOffAndOnAndAreRemembered() {
        open("EXPLORE", false);
        act(() -> app.explore().edit(scene -> ExampleScene.CROSS.scene()));
        assertThat(description("stage")).contains("half-widths").doesNotContain("push");
        choose("show", "Halves");
        chord(Command.CTRL, KeyEvent.VK_6);
        assertThat(description("stage")).contains("push").doesNotContain("half-widths");
        app.store();
        assertThat(new App(LaunchOptions.PLAIN, home).exploreModel().isOn(Layer.HALVES))
                .isFalse();
    }

    @Test
    void oneKeyTurnsTheCasesToYAndEachCaseKeepsItsName() {
        open("EXPLORE", false);
        act(() -> app.preferences().setMotion(false));
        press(KeyEvent.VK_A, KeyEvent.VK_DOWN);
        assertThat(description("plot-y")).startsWith("vy = -6, combinedHalfHeights = 6");
        press(KeyEvent.VK_UP);
        JComponent verdict = (JComponent) named("verdict");
        assertThat(onSwingThread(() -> TextInspector.texts(verdict))).contains("Before");
        assertThat(description("verdict")).isEqualTo("Before");
        window.toggleButton("case-apart").requireText("Before");
    }

    @Test
    void theEdgeTestShowsItsEdgesAndNoVx() {
        open("EXPLORE", false);
        showTheCode();
        window.toggleButton("test-edge").click();
        List<String> drawn = onSwingThread(() -> TextInspector.showing(frame.getContentPane()).stream()
                .filter(each -> String.valueOf(each.getName()).matches("plot-.|verdict|stage"))
                .flatMap(each -> TextInspector.texts(each).stream())
                .toList());
        assertThat(drawn).contains("right1 = 10", "10 >= 13", "bottom2 = 18").noneMatch(text -> text.contains("vx"));
        assertThat(description("plot-x"))
                .startsWith("vx = -12, combinedHalfWidths = 9")
                .contains("left2 = 13");
    }

    @Test
    void whileHiddenPageDownRevealsOneLayerAtATimeAndTheVerdictLast() {
        open("EXPLORE", true);
        press(KeyEvent.VK_B);
        for (String clue : List.of("centers are at", "half-widths are", "vx = -12")) {
            assertThat(description("stage")).doesNotContain(clue);
            press(KeyEvent.VK_PAGE_DOWN);
            assertThat(description("stage")).contains(clue);
            assertThat(description("verdict")).isEqualTo("Hidden");
        }
        press(KeyEvent.VK_PAGE_DOWN);
        assertThat(description("verdict")).isEqualTo("Before");
        assertThat(description("code")).startsWith("Step 0 of");
        press(KeyEvent.VK_PAGE_UP);
        assertThat(description("verdict")).isEqualTo("Hidden");
        press(KeyEvent.VK_END, KeyEvent.VK_DOWN);
        assertThat(description("stage")).doesNotContain("centers are at");
        press(KeyEvent.VK_B);
        assertThat(description("code")).startsWith("Step 0 of");
    }
}
