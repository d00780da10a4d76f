package hitboxlab.shell.view;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_PAGE_DOWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hitboxlab.geometry.Which;
import hitboxlab.lesson.model.Lesson;
import hitboxlab.paint.Fonts;
import hitboxlab.text.Language;
import hitboxlab.widgets.Command;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import javax.swing.JScrollBar;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class LessonIT extends WindowTestBase {
    private void goTo(String id) {
        act(() -> {
            Lesson lesson = app.lesson();
            for (int number = 1; !lesson.page().id().equals(id); number++) {
                lesson.goTo(number);
            }
        });
        robot.waitForIdle();
    }

    @Test
    void aWrongAnswerGetsItsReasonAndAnotherTry() {
        open("LESSON", false);
        goTo("find-center");
        press(KeyEvent.VK_1);
        assertThat(description("lesson"))
                .startsWith("Page 4 of")
                .contains("half the width, but")
                .doesNotContain("is right");
        press(KeyEvent.VK_DOWN, KeyEvent.VK_ENTER);
        assertThat(description("lesson")).contains("Answer 2, 6, is right", "That is the right edge");
    }

    @Test
    void nothingSpokenGivesAnOpenQuestionAway() {
        open("LESSON", false);
        goTo("inside");
        assertThat(allSpoken()).doesNotContain("Overlapping", "|vx|", "is right");
        press(VK_PAGE_DOWN);
        assertThat(allSpoken()).contains("Overlapping", "|vx|", "is right");
    }

    @Test
    void thePlotsSayNothingThatAnOpenQuestionHides() {
        open("LESSON", false);
        goTo("edge-touching");
        assertThat(allSpoken()).doesNotContain("Touching", "edges meet", "is right");
        goTo("the-band");
        assertThat(description("plot-x")).isEqualTo("vx = -13, combinedHalfWidths = 10, gap of 3");
    }

    @Test
    void aTaskIsCheckedLiveAndOneCommandRestoresThePage() {
        open("LESSON", false);
        goTo("make-touch");
        Rectangle r1 = onScreen(Which.R1);
        drag(center(r1), onScreen(Which.R2).x - r1.x - r1.width, 0);
        assertThat(description("status")).startsWith("Done!");
        chord(Command.CTRL, KeyEvent.VK_R);
        assertThat(description("status")).startsWith("Drag r1");
    }

    @Test
    void aClickersKeysHideRevealAndLeavePresentingWithNothingLost() {
        open("EXPLORE", false);
        chord(Command.SHIFT, KeyEvent.VK_RIGHT);
        Rectangle windowed = frame.getBounds();
        press(KeyEvent.VK_F5);
        focusHome();
        assertThat(frame.getBounds()).isEqualTo(frame.getGraphicsConfiguration().getBounds());
        press(VK_PAGE_DOWN, VK_PAGE_DOWN, KeyEvent.VK_PERIOD);
        assertThat(description("verdict")).isEqualTo("Hidden");
        assertThat(allSpoken()).doesNotContain("vx =", "|vx|");
        press(KeyEvent.VK_B);
        assertThat(description("verdict")).isEqualTo("Before");
        assertThat(onSwingThread(() -> app.explore().state().cursor().number())).isEqualTo(2);
        press(VK_ESCAPE);
        assertThat(onSwingThread(() -> app.explore().state().isWhole())).isTrue();
        press(VK_ESCAPE);
        assertThat(frame.getSize()).isEqualTo(windowed.getSize());
        showTheNumbers();
        window.textBox("r1-x").requireText("5");
    }

    @Test
    void changingLanguageKeepsThePlace() {
        assumeTrue(Fonts.load().forLanguage(Language.TRADITIONAL).isPresent());
        open("LESSON", false);
        goTo("corner");
        press(VK_PAGE_DOWN);
        act(() -> app.preferences().setLanguage(Language.TRADITIONAL));
        assertThat(description("verdict")).isEqualTo("碰撞當下");
    }

    @Test
    void controlPlusScalesTheInterface() {
        open("EXPLORE", false);
        int before = named("present").getHeight();
        chord(Command.CTRL, KeyEvent.VK_EQUALS);
        assertThat(named("present").getHeight()).isGreaterThan(before);
    }

    @Test
    void theKeyHelpFitsAProjector() {
        open("LESSON", true);
        pretendTheScreenIs(1024, 768);
        focusHome();
        press(KeyEvent.VK_F1);
        DialogFixture help = window.dialog();
        assertThat(help.target().getWidth()).isLessThanOrEqualTo(1024);
        assertThat(help.target().getHeight()).isLessThanOrEqualTo(768);
        assertThat(onSwingThread(() -> TextInspector.showing(help.target()))).noneMatch(JScrollBar.class::isInstance);
        help.close();
    }

    @Test
    void thePageListGoesToAPage() {
        open("LESSON", false);
        window.button("pages").click();
        window.dialog().list("page-list").item(13).doubleClick();
        await(() -> description("lesson").startsWith("Page 14 of"));
    }
}
