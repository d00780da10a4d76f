package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.LabActions;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.shell.model.App;
import hitboxlab.shell.model.GameHandover;
import hitboxlab.shell.model.LaunchOptions;
import hitboxlab.shell.model.ViewName;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.WholeFunction;
import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import hitboxlab.widgets.SystemClipboard;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JComponent;
import org.assertj.swing.fixture.JPopupMenuFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodeLanguageIT extends WindowTestBase {
    private static final LaunchOptions PLAIN = new LaunchOptions(null, null, null, Language.ENGLISH, null, false);

    private void openAt(int width) {
        open(PLAIN);
        resize(width, 740);
        focusHome();
    }

    @Test
    void theDropDownKeepsTheTestAndTheStepAndCopyGivesTheWholeFunction() throws BadInput {
        openAt(1280);
        window.toggleButton("test-edge").click();
        press(KeyEvent.VK_END);
        window.button("code-language").requireText("JavaScript").click();
        new JPopupMenuFixture(robot, robot.findActivePopupMenu())
                .menuItemWithPath("Python")
                .click();
        awaitDescription("listing", "return reachesX and notPastX");
        assertThat(description("code")).startsWith("Step 13 of 13");
        export("function", "Copy");
        awaitNotice("listing.copied");
        assertThat(SystemClipboard.text())
                .isEqualTo(WholeFunction.of(HitTest.EDGE, CodeLanguage.PYTHON).text());
        window.toggleButton("test-center").click();
        assertThat(description("listing")).isEqualTo("centerX1 = r1.x + r1.width / 2");
    }

    @Test
    void theLanguageIsRemembered() throws BadInput {
        openAt(1024);
        showTheCode();
        choose("code-language", "Lua");
        export("function", "Copy");
        assertThat(SystemClipboard.text()).startsWith("function hitTestRectangle(r1, r2)\n  local centerX1");
        app.store();
        assertThat(new App(PLAIN, home).exploreModel().codeLanguage()).isEqualTo(CodeLanguage.LUA);
    }

    @Test
    void anOpenedSceneAndAPairFromAGameKeepTheLanguage(@TempDir Path folder) throws IOException {
        openAt(1280);
        act(() -> app.exploreModel().setCodeLanguage(CodeLanguage.C));
        drop(Files.writeString(
                folder.resolve("pair.hitbox"), app.documents().sceneOnStage().text()));
        await(() -> frame.getTitle().contains("pair"));
        assertThat(app.exploreModel().codeLanguage()).isEqualTo(CodeLanguage.C);
        act(() -> app.show(ViewName.GAMES));
        act(new GameHandover(app)::inspect);
        awaitDescription("listing", "if (fabs(vx)");
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 1024, 1260})
    void noLineIsCutShortInAnyLanguage(int width) {
        openAt(width);
        showTheCode();
        act(() -> app.explore().edit(scene -> scene.with(Which.R1, Rect.of(0, 0, 7, 21))));
        for (CodeLanguage language : CodeLanguage.values()) {
            act(() -> app.exploreModel().setCodeLanguage(language));
            for (HitTest test : HitTest.values()) {
                act(() -> {
                    LabActions.choose(app.explore(), test);
                    app.explore().goTo(app.explore().state().cursor().last());
                });
                robot.waitForIdle();
                JComponent listing = (JComponent) named("listing");
                assertThat(onSwingThread(() -> TextInspector.texts(listing)))
                        .as("%s in %s", test, language)
                        .noneMatch(text -> text.contains("…"));
                assertThat(onSwingThread(() -> TextInspector.faults(frame, 12, false)))
                        .as("%s in %s", test, language)
                        .isEmpty();
            }
        }
    }
}
