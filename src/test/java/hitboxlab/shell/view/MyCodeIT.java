package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Which;
import hitboxlab.shell.model.App;
import hitboxlab.shell.model.LaunchOptions;
import hitboxlab.widgets.Command;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import org.junit.jupiter.api.Test;

class MyCodeIT extends WindowTestBase {

    @Test
    void pastedRectanglesReachTheStageAndOfferTheirOtherReadings() {
        open("EXPLORE", false);
        paste("<rect(0, 0, 6, 4)> <rect(6, 1, 9, 5)>");
        assertThat(description("verdict")).isEqualTo("Touching");
        assertThat(description("engines")).contains("dyn4j 6.0.0: true counts touching");
        window.toggleButton("layout-two-corners").click();
        window.textBox("r2-width").requireText("3");
        paste("<html><b>1 2 3");
        awaitDescription("notice", "Found 3 numbers in \"<html><b>1 2 3\"");
        window.textBox("r2-width").requireText("3");
    }

    @Test
    void aPastedFunctionIsCheckedAndCanBeSteppedOnItsCounterexample() {
        open("LESSON", false);
        String source =
                "function f(a, b) {\n var inX = a.left < b.right && a.right > b.left;\n return inX || (a.top < b.bottom && a.bottom > b.top);\n}";
        paste(source);
        awaitDescription("finding", "Failed: it says hit");
        assertThat(description("finding")).contains("a is r1", "\"Or\" between the axes");
        assertThat(description("verdict")).isEqualTo("Before");
        press(KeyEvent.VK_RIGHT);
        assertThat(description("code")).startsWith("Step 2 of 2").endsWith("true");
        app.settings().save();
        assertThat(new App(LaunchOptions.PLAIN, home)
                        .myCode()
                        .function()
                        .draft()
                        .text())
                .isEqualTo(source);
    }

    @Test
    void theEditorKeepsThePageKeysAndARefusalLeavesItOpen() {
        open("MY_CODE", false);
        window.toggleButton("tool-function").click();
        window.textBox("editor").click().setText("for (;;) {}");
        press(KeyEvent.VK_PAGE_DOWN);
        chord(Command.CTRL, KeyEvent.VK_ENTER);
        awaitDescription("finding", "line 1, column 1: loops");
        assertThat(app.myCode().lab().state().cursor().number()).isEqualTo(1);
        window.textBox("editor").requireText("for (;;) {}");
    }

    @Test
    void aBugIsFoundByDragging() {
        open("MY_CODE", false);
        window.toggleButton("tool-hunt").click();
        robot.waitForIdle();
        assertThat(description("finding")).doesNotContain("Fix:");
        Rectangle r1 = onScreen(Which.R1);
        Rectangle r2 = onScreen(Which.R2);
        drag(center(r1), r2.x - r1.x - r1.width * 3 / 2, 0);
        assertThat(description("finding")).contains("found it", "Fix:");
    }
}
