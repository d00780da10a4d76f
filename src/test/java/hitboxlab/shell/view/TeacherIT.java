package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.lesson.course.Chapter;
import hitboxlab.widgets.Command;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JFileChooser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeacherIT extends WindowTestBase {
    private static final String TEACHING = "Lessons, worksheets and marks";

    @TempDir
    Path folder;

    @Test
    void aPracticeScoreIsClearedOnlyAfterAQuestion() {
        open("LESSON", false);
        act(() -> {
            app.lesson().goTo(Chapter.PRACTICE);
            app.lesson().answer(0);
        });
        chooseInMenu("Edit", "Start this practice set again…");
        answer("Cancel");
        assertThat(app.lesson().practice().score().answered()).isEqualTo(1);
        chooseInMenu("Edit", "Start this practice set again…");
        answer("Start again");
        assertThat(app.lesson().practice().score().answered()).isZero();
    }

    @Test
    void aLessonThatDidNotOpenCanBeReadAgainOnceItIsMended() throws IOException {
        String lesson = "format = 1\n[page]\nr1 = 0,0,4,4\nr2 = 1,1,4,4\ntitel = Mine\n";
        Path file = Files.writeString(folder.resolve("mine.lesson"), lesson);
        open("LESSON", false);
        drop(file);
        awaitNotice("error.file.other");
        Files.writeString(file, lesson.replace("titel", "title"));
        chooseInMenu("File", TEACHING, "Read my lesson again");
        await(() -> onSwingThread(() -> app.lesson().isInOwn()));
    }

    @Test
    void aSceneIsAddedToTheChosenLessonWhateverItsEnding() throws IOException {
        String lesson = "format = 1\n[page]\nr1 = 0,0,4,4\nr2 = 1,1,4,4\n";
        Path file = Files.writeString(folder.resolve("mine.lesson.txt"), lesson);
        open("EXPLORE", false);
        export("scene", "Add to a lesson…");
        chooseFile(file);
        awaitNotice("lesson.page-added");
        assertThat(folder.resolve("mine.lesson.txt.lesson")).doesNotExist();
        assertThat(file).content().startsWith(lesson).endsWith("question = case\n");
    }

    @Test
    void theNextDialogOpensWhereTheLastFileWasSaved() {
        open("LESSON", false);
        chooseInMenu("File", TEACHING, "Save a copy of the built-in course…");
        chooseFile(folder.resolve("mine.lesson"));
        awaitNotice("file.saved");
        focusHome();
        chord(Command.CTRL, KeyEvent.VK_S);
        JFileChooser chooser = fileChooser();
        assertThat(chooser.getCurrentDirectory()).isEqualTo(folder.toFile());
        act(chooser::cancelSelection);
    }
}
