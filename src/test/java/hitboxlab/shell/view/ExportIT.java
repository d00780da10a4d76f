package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lesson.course.Chapter;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.WholeFunction;
import hitboxlab.text.BadInput;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.SystemClipboard;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportIT extends WindowTestBase {
    @TempDir
    Path folder;

    private Path save(String choice, String button, String name) {
        export(choice, button);
        chooseFile(folder.resolve(name.substring(0, name.indexOf('.'))));
        Path file = folder.resolve(name);
        await(() -> Files.exists(file));
        return file;
    }

    @Test
    void eachChoiceIsSavedUnderItsOwnEnding() throws IOException {
        open("EXPLORE", false);
        act(() -> app.exploreModel().setCodeLanguage(CodeLanguage.PYTHON));
        assertThat(ImageIO.read(save("picture", "Save as PNG…", "a.png").toFile())
                        .getWidth())
                .isEqualTo(1600);
        assertThat(save("strip", "Save as SVG…", "b.svg")).content().contains("<svg");
        assertThat(save("scene", "Save…", "c.hitbox"))
                .hasContent(app.documents().sceneOnStage().text());
        assertThat(save("function", "Save…", "d.py"))
                .hasContent(
                        WholeFunction.of(HitTest.CENTER, CodeLanguage.PYTHON).text());
    }

    @Test
    void copyGivesWhatThePreviewShowsAndSoDoesTheKey() throws BadInput {
        open("EXPLORE", false);
        DialogFixture dialog = export("scene");
        String preview = dialog.textBox("export-preview").text();
        dialog.button(JButtonMatcher.withText("Copy")).click();
        awaitNotice("file.copied.scene");
        assertThat(SystemClipboard.text()).isEqualTo(preview).contains("r1 = ");
        export("picture", "Copy");
        awaitNotice("file.copied");
        assertThat(SystemClipboard.text()).isEmpty();
        focusHome();
        chord(Command.CTRL, KeyEvent.VK_C);
        assertThat(SystemClipboard.text()).isEqualTo(preview);
    }

    @Test
    void anOpenQuestionIsNotOfferedAsItsThreeCases() {
        open("LESSON", false);
        act(() -> app.lesson().goTo(Chapter.PRACTICE));
        assertThat(app.lesson().isOpenQuestion()).isTrue();
        DialogFixture dialog = export("picture");
        assertThat(onSwingThread(() -> TextInspector.showing(dialog.target())))
                .extracting(Component::getName)
                .contains("export-scene")
                .doesNotContain("export-strip", "export-function");
        press(KeyEvent.VK_ESCAPE);
        await(() -> !dialog.target().isShowing());
    }
}
