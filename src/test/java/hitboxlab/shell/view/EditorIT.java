package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Scenes;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Theme;
import hitboxlab.shell.model.ViewName;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.SystemClipboard;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.awt.event.InputMethodEvent;
import java.awt.event.KeyEvent;
import java.awt.font.TextHitInfo;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.MenuSelectionManager;
import javax.swing.TransferHandler;
import javax.swing.event.ChangeEvent;
import javax.swing.text.DefaultCaret;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writing a function in the editor. */
class EditorIT extends WindowTestBase {
    private static final String SLIPPED = """
            function hit(a, b) {
              const across = a.x < b.x + b.w && b.x < a.x + a.w;
              const below = a.y + a.w - b.y;
              return across && a.y < b.y + b.h && below > 0;
            }""";

    private RSyntaxTextArea editor() {
        return (RSyntaxTextArea) named("editor");
    }

    private String draft() {
        return onSwingThread(() -> app.myCode().function().draft().text());
    }

    private void write(String code) {
        robot.focusAndWaitForFocusGain(editor());
        window.textBox("editor").setText(code);
    }

    private void type(String text) {
        RSyntaxTextArea editor = editor();
        text.chars()
                .forEach(letter -> act(() -> KeyboardFocusManager.getCurrentKeyboardFocusManager()
                        .redispatchEvent(
                                editor,
                                new KeyEvent(editor, KeyEvent.KEY_TYPED, 0, 0, KeyEvent.VK_UNDEFINED, (char) letter))));
    }

    @BeforeEach
    void openMyCode() {
        open("MY_CODE", false);
        awaitDescription("finding", "Failed");
    }

    @Test
    void typingIsCheckedWithNoKeyPressedAndUndoneByWords() {
        write(SLIPPED.replace("a.w - b.y", "a.h - b.y"));
        awaitDescription("finding", "Passed");
        type(" one two");
        chord(Command.CTRL, KeyEvent.VK_Z);
        assertThat(draft()).endsWith("} one ");
        chord(Command.CTRL | Command.SHIFT, KeyEvent.VK_Z);
        assertThat(draft()).endsWith("} one two");
        chord(Command.CTRL, KeyEvent.VK_Z);
        chord(Command.CTRL, KeyEvent.VK_Y);
        assertThat(window.textBox("editor").text()).endsWith("} one two");
    }

    @Test
    void tabAndEnterIndentAsOneEditAndEscapeLeaves() {
        write("function f(a, b) {");
        press(KeyEvent.VK_ENTER);
        assertThat(draft()).isEqualTo("function f(a, b) {\n  ");
        chord(Command.CTRL, KeyEvent.VK_A);
        press(KeyEvent.VK_TAB, KeyEvent.VK_TAB);
        chord(Command.SHIFT, KeyEvent.VK_TAB);
        assertThat(draft()).isEqualTo("  function f(a, b) {\n    ");
        chord(Command.CTRL, KeyEvent.VK_Z);
        assertThat(draft()).isEqualTo("    function f(a, b) {\n      ");
        press(KeyEvent.VK_ESCAPE);
        await(named("stage")::isFocusOwner);
        press(KeyEvent.VK_F2);
        await(editor()::isFocusOwner);
    }

    @Test
    void enterIndentsBeforeTheLanguageIsKnownAndBackspaceTakesBackOneLevel() {
        choose("code-language", "JavaScript");
        write("def hit(a, b):\n    if a.x < b.x:  # left");
        press(KeyEvent.VK_ENTER);
        assertThat(draft()).endsWith("# left\n        ");
        press(KeyEvent.VK_BACK_SPACE);
        assertThat(draft()).endsWith("# left\n    ");
        type("x  ");
        press(KeyEvent.VK_BACK_SPACE);
        assertThat(draft()).endsWith("# left\n    x ");
    }

    private List<String> rowsOf(String code) {
        write(code);
        robot.waitForIdle();
        RSyntaxTextArea editor = editor();
        return onSwingThread(() -> {
            Map<Double, String> byHeight = new TreeMap<>();
            for (int at = 0; at < code.length(); at++) {
                byHeight.merge(editor.modelToView2D(at).getY(), code.substring(at, at + 1), String::concat);
            }
            return List.copyOf(byHeight.values());
        });
    }

    @Test
    void aChineseCommentWrapsBetweenAnyTwoOfItsLetters() {
        assertThat(rowsOf("// " + "碰撞".repeat(80)).get(0)).startsWith("// 碰撞");
    }

    @Test
    void codeThatCannotRunGetsASentenceAndLightsNothing() {
        write("function f(");
        awaitDescription("finding", "line 1");
        JComponent finding = (JComponent) named("finding");
        assertThat(onSwingThread(() -> TextInspector.texts(finding))).anyMatch(text -> text.startsWith("Line 1"));
        Component plot = named("plot-x");
        BufferedImage picture = new BufferedImage(plot.getWidth(), plot.getHeight(), BufferedImage.TYPE_INT_RGB);
        act(() -> plot.paint(picture.getGraphics()));
        assertThat(picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                .doesNotContain(Palette.of(Theme.LIGHT).lit().getRGB());
    }

    @Test
    void aLongLineWrapsOnlyAfterASpace() {
        String code = "return " + "a.x.y.z.u.v.w.left < b.x.y.z.right && ".repeat(6) + "true;\n    // "
                + "several words ".repeat(20);
        assertThat(rowsOf(code)).hasSizeGreaterThan(6).allMatch(row -> row.matches("(?s).*\\S.*\\s"));
    }

    @Test
    void theRectanglesKeepTheLearnersNamesWhileALineIsHalfTyped() {
        write(SLIPPED.replaceAll("\\ba\\b", "player").replaceAll("\\bb\\b", "wall"));
        await(() -> onSwingThread(() -> TextInspector.texts((JComponent) named("plot-x")))
                .contains("wall.x = " + app.lab().scene().r2().x()));
        showTheNumbers();
        window.label("r1-name").requireText("player");
        type("(");
        awaitDescription("finding", "line ");
        window.label("r2-name").requireText("wall");
        for (String picture : List.of("stage", "plot-x")) {
            JComponent component = (JComponent) named(picture);
            assertThat(onSwingThread(() -> TextInspector.texts(component))).anyMatch(text -> text.startsWith("wall"));
        }
        write("");
        awaitDescription("finding", "Type or paste");
        window.label("r1-name").requireText("r1");
    }

    @Test
    void presentingScrollsToTheStepAndShowsOnlyItsComparison() {
        write("\n".repeat(6) + SLIPPED.replace("\n", " "));
        awaitDescription("finding", "Failed");
        act(() -> app.lab().goTo(app.lab().state().cursor().at(1)));
        act(() -> app.setPresenting(true));
        RSyntaxTextArea editor = editor();
        await(() -> onSwingThread(() -> editor.getVisibleRect()
                .contains(editor.modelToView2D(editor.getText().indexOf("below"))
                        .getBounds()
                        .getLocation())));
        JComponent step = (JComponent) named("code");
        assertThat(String.join("", onSwingThread(() -> TextInspector.texts(step))))
                .contains("a.x < b.x + b.w")
                .doesNotContain("function");
    }

    @Test
    void aKeyThatTypesACharacterIsNoShortcut() {
        write(SLIPPED);
        RSyntaxTextArea editor = editor();
        KeyboardFocusManager keyboard = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        act(() ->
                keyboard.dispatchEvent(new KeyEvent(editor, KeyEvent.KEY_PRESSED, 0, Command.ALT, KeyEvent.VK_3, '#')));
        act(() -> keyboard.dispatchEvent(new KeyEvent(
                editor, KeyEvent.KEY_PRESSED, 0, Command.ALT | InputEvent.ALT_GRAPH_DOWN_MASK, KeyEvent.VK_F, '[')));
        assertThat(app.view()).isEqualTo(ViewName.MY_CODE);
        assertThat(MenuSelectionManager.defaultManager().getSelectedPath()).isEmpty();
        act(() ->
                keyboard.dispatchEvent(new KeyEvent(editor, KeyEvent.KEY_PRESSED, 0, Command.ALT, KeyEvent.VK_1, '1')));
        assertThat(app.view()).isEqualTo(ViewName.EXPLORE);
    }

    private void compose(String text, int committed) {
        RSyntaxTextArea editor = editor();
        act(() -> editor.dispatchEvent(new InputMethodEvent(
                editor,
                InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
                new AttributedString(text).getIterator(),
                committed,
                TextHitInfo.leading(0),
                null)));
    }

    @Test
    void whatAnInputMethodIsComposingIsNotYetCode() {
        write(SLIPPED + " // ");
        compose("peng", 0);
        assertThat(window.textBox("editor").text()).endsWith("// peng");
        assertThat(draft()).endsWith("// ");
        compose("碰zhuang", 1);
        assertThat(draft()).endsWith("// 碰");
        compose("撞", 1);
        assertThat(window.textBox("editor").text()).isEqualTo(draft()).endsWith("// 碰撞");
    }

    @Test
    void codeAfterChineseStaysMonospaced() {
        write("/* 碰撞 iW */ iW\niW");
        RSyntaxTextArea editor = editor();
        List<Double> widths = onSwingThread(() -> {
            List<Double> found = new ArrayList<>();
            for (int at : List.of(6, 7, 12, 13, 15, 16)) {
                found.add(editor.modelToView2D(at + 1).getX()
                        - editor.modelToView2D(at).getX());
            }
            return found;
        });
        assertThat(widths).containsOnly(widths.get(0));
        assertThat(onSwingThread(() -> editor.getFontForToken(editor.modelToToken(3))))
                .isNotEqualTo(editor.getFont());
    }

    @Test
    void valuesFollowTheSceneAndAClickGoesToItsLine() {
        write(SLIPPED);
        awaitDescription("finding", "Failed");
        RSyntaxTextArea editor = editor();
        act(() -> app.lab().edit(any -> Scenes.scene("0,70,7,9", "1,3,4,5")));
        assertThat(onSwingThread(() -> TextInspector.texts(editor))).contains("74");
        focusHome();
        chord(Command.SHIFT, KeyEvent.VK_DOWN);
        assertThat(onSwingThread(() -> TextInspector.texts(editor))).contains("75");

        robot.click(
                editor,
                onSwingThread(() -> editor.modelToView2D(SLIPPED.indexOf("b.x < a.x") + 2)
                        .getBounds()
                        .getLocation()));
        await(() -> app.lab().state().cursor().range().in(SLIPPED).equals("b.x < a.x + a.w"));
    }

    @Test
    void anErrorFarAwayWaitsUntilTheTypingIsLeft() {
        write("function f(a, b) { return (a.x < b.x; }" + "\n".repeat(80));
        type("// ");
        awaitDescription("finding", "line 1");
        robot.waitForIdle();
        RSyntaxTextArea editor = editor();
        assertThat(onSwingThread(editor::getCaretPosition)).isEqualTo(draft().length());
        assertThat(onSwingThread(editor::getVisibleRect).y).isGreaterThan(editor.getHeight() / 2);
        press(KeyEvent.VK_ESCAPE);
        await(() -> onSwingThread(editor::getVisibleRect).y == 0);
    }

    @Test
    void theSelectionAndTheScrollSurviveAChangeOfTheme() {
        write(SLIPPED + "\n".repeat(80) + "// end");
        awaitDescription("finding", "Failed");
        chord(Command.SHIFT, KeyEvent.VK_LEFT);
        RSyntaxTextArea before = editor();
        int scrolled = onSwingThread(before::getVisibleRect).y;
        chord(Command.CTRL, KeyEvent.VK_D);
        RSyntaxTextArea after = editor();
        await(after::isFocusOwner);
        assertThat(after).isNotSameAs(before);
        assertThat(onSwingThread(after::getSelectedText)).isEqualTo("d");
        assertThat(onSwingThread(after::getVisibleRect).y)
                .isPositive()
                .isBetween(scrolled - after.getLineHeight(), scrolled);
    }

    @Test
    void aStarterFollowsTheLanguageSelectsItsBlankAndIsUndone() {
        write(SLIPPED);
        choose("start-from", "A function with blanks to fill");
        choose("code-language", "Python");
        awaitDescription("finding", "Fill in the blank on line 6");
        type("r1.height");
        awaitDescription("finding", "Fill in the blank on line 8");
        assertThat(draft()).startsWith("def ").contains("r1.y + r1.height");
        await(editor()::isFocusOwner);
        for (int i = 0; i < 4; i++) {
            chord(Command.CTRL, KeyEvent.VK_Z);
        }
        assertThat(draft()).isEqualTo(SLIPPED);
    }

    @Test
    void aRepairIsUndoneByItsButton() {
        String before = draft();
        window.button("repair").click();
        awaitDescription("finding", "Passed");
        window.button("undo-repair").click();
        awaitDescription("finding", "Failed");
        assertThat(draft()).isEqualTo(before);
    }

    @Test
    void aPasteIsTheWindowsUntilTheCaretHasBeenPlaced() {
        robot.focusAndWaitForFocusGain(editor());
        act(() -> SystemClipboard.put(new StringSelection(SLIPPED), app::showError));
        chord(Command.CTRL, KeyEvent.VK_V);
        await(() -> draft().equals(SLIPPED));
        chord(Command.CTRL, KeyEvent.VK_END);
        act(() -> SystemClipboard.put(new StringSelection("\t1 2 3 4"), app::showError));
        chord(Command.CTRL, KeyEvent.VK_V);
        assertThat(draft()).isEqualTo(SLIPPED + "\t1 2 3 4");
    }

    @Test
    void aCaretThatIsReportedButHasNotMovedIsNotPlaced() {
        RSyntaxTextArea editor = editor();
        robot.focusAndWaitForFocusGain(editor);
        act(() -> Stream.of(((DefaultCaret) editor.getCaret()).getChangeListeners())
                .forEach(listener -> listener.stateChanged(new ChangeEvent(editor.getCaret()))));
        act(() -> SystemClipboard.put(new StringSelection(SLIPPED), app::showError));
        chord(Command.CTRL, KeyEvent.VK_V);
        await(() -> draft().equals(SLIPPED));
    }

    @Test
    void aFileDroppedOnTheEditorIsOpened(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("hit.js"), SLIPPED);
        await(() -> frame.getTransferHandler() != null);
        RSyntaxTextArea editor = editor();
        act(() -> editor.getTransferHandler().importData(new TransferHandler.TransferSupport(editor, dragged(file))));
        awaitTitle("hit.js – Hitbox Lab");
        assertThat(draft()).isEqualTo(SLIPPED);
    }

    @Test
    void playWithItNeedsAFunctionThatRuns() {
        write("function f(");
        window.button("play-with-it").click();
        awaitNotice("function.play.cannot");
        write(SLIPPED);
        press(KeyEvent.VK_F7);
        await(() -> app.view() == ViewName.GAMES);
    }

    @Test
    void whilePresentingTheClickerWorksInTheEditorToo() {
        act(() -> app.setPresenting(true));
        robot.focusAndWaitForFocusGain(editor());
        int step = app.lab().state().cursor().number();
        press(KeyEvent.VK_PAGE_UP);
        assertThat(app.lab().state().cursor().number()).isEqualTo(step - 1);
    }
}
