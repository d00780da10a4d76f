package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Which;
import hitboxlab.shell.model.ViewName;
import hitboxlab.text.Message;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoticeIT extends WindowTestBase {
    private static final Message ERROR = Message.of("error.paste.empty");

    private Rectangle inFrame(Component component) {
        return SwingUtilities.convertRectangle(component.getParent(), component.getBounds(), frame);
    }

    private boolean showsANotice() {
        return onSwingThread(() ->
                TextInspector.showing(frame.getRootPane()).stream().anyMatch(each -> "notice".equals(each.getName())));
    }

    @ParameterizedTest
    @CsvSource({"EXPLORE,false", "EXPLORE,true", "LESSON,true", "GAMES,true", "MY_CODE,false"})
    void aNoticeCoversNothingAndPushesNothingOutOfTheWindow(String view, boolean present) {
        open(view, present);
        pretendTheScreenIs(1024, 768);
        resize(1024, 768);
        act(() -> app.notices().show(Message.of("notice.no-font")));
        JComponent notice = (JComponent) named("notice");
        robot.waitForIdle();
        Component content = robot.finder().findByType(frame, WindowContent.class);
        act(() -> {
            assertThat(inFrame(notice).intersects(inFrame(content))).isFalse();
            assertThat(notice.getVisibleRect().getSize()).isEqualTo(notice.getSize());
            assertThat(((JViewport) content.getParent()).getExtentSize()).isEqualTo(content.getSize());
        });
    }

    @Test
    void aRemarkEndsWithItsView() {
        open("EXPLORE", false);
        act(() -> {
            app.showNotice(Message.of("file.copied"));
            app.show(ViewName.LESSON);
            assertThat(app.notices().current()).isEmpty();
        });
    }

    @Test
    void anErrorOutlastsAKeyARemarkAndItsViewUntilItCouldBeRead() {
        open("EXPLORE", false);
        act(() -> {
            app.notices().show(ERROR);
            pressNow(frame.getRootPane(), 0, KeyEvent.VK_RIGHT);
            app.showNotice(Message.of("file.copied"));
            app.show(ViewName.LESSON);
            assertThat(app.notices().current()).contains(ERROR);
        });
        await(() -> app.notices().current().isEmpty());
        await(() -> !showsANotice());
    }

    @Test
    void theStageKeepsItsSizeUntilADragEnds() {
        open("EXPLORE", false);
        Component stage = named("stage");
        Rectangle before = onSwingThread(() -> inFrame(stage));
        hold(center(onScreen(Which.R1)), 20, 20);
        await(() -> onSwingThread(app.explore()::isGesturing));
        act(() -> app.notices().show(ERROR));
        robot.waitForIdle();
        assertThat(onSwingThread(() -> inFrame(stage))).isEqualTo(before);
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        awaitDescription("notice", "There is no text to paste.");
        robot.click(named("notice"));
        await(() -> !showsANotice() && onSwingThread(() -> inFrame(stage)).equals(before));
    }
}
