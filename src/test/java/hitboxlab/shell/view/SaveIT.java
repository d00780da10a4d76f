package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.widgets.Command;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file belongs to one scene, and no change to it is dropped without a question. */
class SaveIT extends WindowTestBase {
    private static final String HOMEWORK = """
            # Week 3, question 2
            format = 1
            title = Homework 3
            r1 = 100, 0, 40, 30   # the hero
            r2 = 140, 30, 60, 20  # the crate
            """;
    private static final String HOMEWORK_MOVED = HOMEWORK.replace("100,", "101,");
    private static final String FLOAT_SCENE = "r1 = 0.2, 0, 0.7, 1\nr2 = 0.9, 0, 0.5, 1\nnumbers = float\n";

    @TempDir
    Path folder;

    @BeforeEach
    void openExplore() {
        open("EXPLORE", false);
    }

    private Path openFile(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        drop(file);
        awaitTitle(name + " – Hitbox Lab");
        focusHome();
        return file;
    }

    private void moveR1() {
        chord(Command.SHIFT, KeyEvent.VK_RIGHT);
    }

    private void save() {
        chord(Command.CTRL, KeyEvent.VK_S);
        awaitNotice("file.saved");
    }

    private void saveMustAskForAName(Path file, String text) {
        focusHome();
        chord(Command.CTRL, KeyEvent.VK_S);
        Path other = folder.resolve("other.hitbox");
        chooseFile(other);
        awaitNotice("file.saved");
        assertThat(file).hasContent(text);
        assertThat(other).content().contains("r1 = ").doesNotContain("Homework", "hero");
    }

    @Test
    void anExampleIsNotTheOpenFile() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        chooseInMenu("File", "Examples", "Corner to corner");
        saveMustAskForAName(file, HOMEWORK);
    }

    @Test
    void theSceneAfterResetIsNotTheOpenFile() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        chord(Command.CTRL, KeyEvent.VK_R);
        saveMustAskForAName(file, HOMEWORK);
    }

    @Test
    void aPairFromAGameIsNotTheOpenFile() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        window.toggleButton("view-games").click();
        window.button("inspect").click();
        saveMustAskForAName(file, HOMEWORK);
    }

    @Test
    void aCounterexampleIsNotTheOpenFile() throws IOException {
        Path file = openFile("float.hitbox", FLOAT_SCENE);
        paste("a.x < b.right && a.right > b.x");
        awaitDescription("finding", "Failed");
        chord(Command.CTRL, KeyEvent.VK_S);
        chooseFile(folder.resolve("mine"));
        awaitNotice("file.saved");
        assertThat(folder.resolve("mine.js")).hasContent("a.x < b.right && a.right > b.x");
        chooseInMenu("File", "Save the scene as…");
        chooseFile(folder.resolve("counterexample"));
        await(() -> Files.exists(folder.resolve("counterexample.hitbox")));
        assertThat(file).hasContent(FLOAT_SCENE);
    }

    @Test
    void theNextPageOfALessonIsNotTheFileSavedFromTheLast() throws IOException {
        window.toggleButton("view-lesson").click();
        Path file = folder.resolve("page.hitbox");
        chord(Command.CTRL, KeyEvent.VK_S);
        chooseFile(file);
        awaitNotice("file.saved");
        act(() -> app.lesson().goTo(9));
        saveMustAskForAName(file, Files.readString(file));
    }

    @Test
    void undoingAnOpenBringsBackTheEarlierFileWithItsScene() throws IOException {
        Path first = openFile("a.hitbox", HOMEWORK + "test = edge\n");
        Path second = openFile("b.hitbox", "r1 = 1,1,1,1\nr2 = 5,5,1,1\n");
        chord(Command.CTRL, KeyEvent.VK_Z);
        moveR1();
        save();
        assertThat(second).hasContent("r1 = 1,1,1,1\nr2 = 5,5,1,1\n");
        assertThat(first).hasContent(HOMEWORK_MOVED + "test = edge\n");
    }

    @Test
    void aSaveWritesTheSceneThatShowedWhenItWasAskedFor() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        moveR1();
        act(() -> {
            pressNow(frame.getRootPane(), Command.CTRL, KeyEvent.VK_S);
            pressNow(frame.getRootPane(), Command.ALT, KeyEvent.VK_2);
        });
        awaitNotice("file.saved");
        assertThat(file).content().contains("r1 = 101, 0, 40, 30");
    }

    @Test
    void quickSavesAreWrittenInOrderAndAskNothing() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        act(() -> {
            for (int i = 0; i < 20; i++) {
                pressNow(frame.getRootPane(), Command.SHIFT, KeyEvent.VK_RIGHT);
                pressNow(frame.getRootPane(), Command.CTRL, KeyEvent.VK_S);
            }
        });
        chord(Command.CTRL, KeyEvent.VK_Q);
        await(() -> !frame.isDisplayable());
        assertThat(file).hasContent(HOMEWORK.replace("100,", "120,"));
    }

    @Test
    void theTitleShowsUnsavedChangesAndSavingKeepsCommentsAndOrder() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        moveR1();
        assertThat(frame.getTitle()).isEqualTo("*a.hitbox – Hitbox Lab");
        save();
        assertThat(frame.getTitle()).isEqualTo("a.hitbox – Hitbox Lab");
        assertThat(file).hasContent(HOMEWORK_MOVED);
    }

    @Test
    void quittingAsksAboutChangesAndCancelKeepsTheWindow() throws IOException {
        Path file = openFile("float.hitbox", FLOAT_SCENE);
        moveR1();
        chord(Command.CTRL, KeyEvent.VK_Q);
        assertThat(frame.isDisplayable()).isTrue();
        answer("Cancel");
        focusHome();
        chord(Command.CTRL, KeyEvent.VK_Q);
        answer("Save");
        await(() -> !frame.isDisplayable());
        assertThat(file).hasContent(FLOAT_SCENE.replace("0.2,", "1.2,"));
    }

    @Test
    void changesThatAnExampleReplacedAreStillAskedAbout() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        moveR1();
        chooseInMenu("File", "Examples", "Corner to corner");
        focusHome();
        chord(Command.CTRL, KeyEvent.VK_Q);
        answer("Save");
        await(() -> !frame.isDisplayable());
        assertThat(file).hasContent(HOMEWORK_MOVED);
    }

    @Test
    void openingAsksAboutChangesAndDoesNotAskTwice() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        moveR1();
        drop(Files.writeString(folder.resolve("b.hitbox"), HOMEWORK));
        answer("Don't save");
        awaitTitle("b.hitbox – Hitbox Lab");
        focusHome();
        chord(Command.CTRL, KeyEvent.VK_Q);
        await(() -> !frame.isDisplayable());
        assertThat(file).hasContent(HOMEWORK);
    }

    @Test
    void openingTheSameFileAgainShowsWhatWasJustSaved() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        moveR1();
        drop(file);
        answer("Save");
        awaitTitle("a.hitbox – Hitbox Lab");
        showTheNumbers();
        window.textBox("r1-x").requireText("101");
    }

    @Test
    void aFileThatAnotherProgramChangedIsNotReplacedUnasked() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        moveR1();
        Files.writeString(file, "theirs");
        chord(Command.CTRL, KeyEvent.VK_S);
        answer("Cancel");
        assertThat(file).hasContent("theirs");
        assertThat(frame.getTitle()).startsWith("*");
    }

    @Test
    void aSaveThatFailsKeepsTheWindowOpen() throws IOException {
        Path file = openFile("a.hitbox", HOMEWORK);
        moveR1();
        Files.delete(file);
        Files.createDirectory(file);
        chord(Command.CTRL, KeyEvent.VK_Q);
        answer("Save");
        awaitNotice("error.file.folder");
        assertThat(frame.isDisplayable()).isTrue();
    }
}
