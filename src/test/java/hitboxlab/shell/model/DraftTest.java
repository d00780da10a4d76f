package hitboxlab.shell.model;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.check.Finding;
import hitboxlab.check.Request;
import hitboxlab.files.storage.DraftFolder;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.mycode.model.Draft;
import hitboxlab.mycode.model.EditorTool;
import hitboxlab.mycode.model.FunctionTool;
import hitboxlab.mycode.model.Starter;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DraftTest {
    private static final String TYPED = "return a.x < b.right && a.right > b.x; // 我的";

    /** Never cleaned, because a save may still be due when the test ends. */
    @TempDir(cleanup = CleanupMode.NEVER)
    Path home;

    private App start() {
        return new App(LaunchOptions.PLAIN, home);
    }

    private static Draft draftOf(App app) {
        return app.myCode().function().draft();
    }

    private static void type(App app, String text) {
        text.chars().forEach(letter -> draftOf(app).edit(draftOf(app).text() + (char) letter));
    }

    private App startAndType() {
        App app = start();
        draftOf(app).replace("");
        type(app, TYPED);
        return app;
    }

    private List<String> earlierAfterARestart(App... windows) {
        Stream.of(windows).forEach(App::store);
        Draft draft = draftOf(start());
        return draft.earlierThan(draft.text()).stream()
                .map(DraftFolder.Entry::text)
                .toList();
    }

    @Test
    void theLastTwentyDraftsSurviveARestartNewestFirst() {
        App app = startAndType();
        for (int i = 1; i <= 20; i++) {
            draftOf(app).replace("paste " + i);
            app.store();
        }
        assertThat(earlierAfterARestart(app)).hasSize(20).startsWith("paste 19").endsWith("paste 1", TYPED);
        draftOf(app).replace("paste 21");
        assertThat(earlierAfterARestart(app)).hasSize(20).endsWith("paste 1");
    }

    @ParameterizedTest
    @EnumSource
    void browsingTheStartersLeavesOnlyTheLearnersCodeAlsoAcrossARestart(Request.Subject editor) {
        App app = start();
        EditorTool tool = app.myCode().editorOf(editor);
        tool.draft().replace(TYPED);
        for (Language words : Language.values()) {
            for (CodeLanguage language : CodeLanguage.values()) {
                for (EditorTool.Start starter : tool.starts()) {
                    tool.start(starter, language, Translator.of(words));
                }
            }
        }
        tool.start(tool.starts().get(0), CodeLanguage.LUA, Translator.of(Language.TRADITIONAL));
        app.store();

        App restarted = start();
        Draft draft = restarted.myCode().editorOf(editor).draft();
        assertThat(draft.isOwnWork()).isFalse();
        draft.replace("other");
        assertThat(earlierAfterARestart(restarted))
                .filteredOn(text -> !text.equals("other"))
                .containsExactly(TYPED);
    }

    @Test
    void aStarterWithOneLetterAddedIsKept() {
        App app = start();
        app.myCode().function().start(Starter.EDGE, CodeLanguage.PYTHON, Translator.english());
        type(app, "#");
        String touched = draftOf(app).text();
        app.myCode().function().start(Starter.CENTER, CodeLanguage.PYTHON, Translator.english());
        assertThat(earlierAfterARestart(app)).containsExactly(touched);
    }

    @Test
    void aSpaceTypedInASecondWindowCostsTheFirstNothing() {
        App second = start();
        String old = draftOf(second).text();
        App first = startAndType();
        first.store();
        type(second, " ");
        assertThat(earlierAfterARestart(second)).containsExactly(TYPED);
        assertThat(draftOf(start()).text()).isEqualTo(old + " ");
    }

    @Test
    void typingIsOneDraftHoweverOftenItIsStored() {
        App app = startAndType();
        for (int i = 0; i < 30; i++) {
            type(app, "x");
            app.store();
        }
        assertThat(earlierAfterARestart(app)).isEmpty();
    }

    @Test
    void codeThatIsErasedALetterAtATimeIsKeptWhole() {
        App app = startAndType();
        for (int length = TYPED.length() - 1; length >= 0; length--) {
            draftOf(app).edit(TYPED.substring(0, length));
            app.store();
        }
        assertThat(earlierAfterARestart(app)).containsExactly(TYPED);
    }

    @Test
    void aRestoredDraftStaysInTheListWhenItIsEdited() {
        App app = startAndType();
        draftOf(app).replace("other");
        app.store();
        draftOf(app).replace(TYPED);
        app.store();
        type(app, "!");
        assertThat(earlierAfterARestart(app)).containsExactly(TYPED, "other");
    }

    @Test
    void undoTakesBackAWordAndRedoReturnsIt() {
        Draft draft = draftOf(startAndType());
        draft.undo();
        assertThat(draft.text()).endsWith("b.x; // ");
        draft.redo();
        assertThat(draft.text()).isEqualTo(TYPED);
    }

    @Test
    void draftsThatCannotBeStoredAreAnnouncedAndStillListed() throws IOException {
        Files.createFile(home.resolve("drafts-1"));
        App app = startAndType();
        draftOf(app).replace("other");
        assertThat(draftOf(app).earlierThan("other"))
                .map(DraftFolder.Entry::text)
                .containsExactly(TYPED);
        assertThat(app.notices().current()).map(Message::key).contains("drafts.unsaved");
    }

    /** Both are released: they must open, whole, in every later version. */
    @Test
    void formatOneOpens() throws IOException {
        String file = "drafts-1/1798187000000-0a1b2c3d.txt";
        Files.createDirectory(home.resolve("drafts-1"));
        Files.copy(Path.of("src/test/resources/format-1", file), home.resolve(file));
        Files.writeString(home.resolve("settings.properties"), "format=1\ndraft=now\ndraft.previous=before");
        assertThat(earlierAfterARestart()).containsExactly("// 我的第一版\nreturn a.x < b.right;\n", "before");
    }

    @Test
    void anErrorInTheSearchIsReportedAndEndsTheCheck() throws InterruptedException {
        BlockingQueue<Runnable> window = new LinkedBlockingQueue<>();
        List<Throwable> reported = new CopyOnWriteArrayList<>();
        FunctionTool tool = new FunctionTool(
                draftOf(start()),
                request -> {
                    Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> reported.add(error));
                    throw new StackOverflowError();
                },
                window::add);
        requireNonNull(window.poll(20, TimeUnit.SECONDS), "the check never ended")
                .run();
        assertThat(tool.isBusy()).isFalse();
        assertThat(tool.finding()).contains(new Finding.Refused(Message.of("function.crashed")));
        assertThat(reported).singleElement().isInstanceOf(StackOverflowError.class);
    }

    @Test
    void aShorterRewriteIsKeptWhenItIsErasedAndOneUndoBringsItBack() {
        App app = startAndType();
        String rewritten = TYPED.substring(0, 30) + "0;";
        draftOf(app).edit(TYPED.substring(0, 30));
        type(app, "0;");
        for (int length = rewritten.length() - 1; length >= 0; length--) {
            draftOf(app).edit(rewritten.substring(0, length));
        }
        assertThat(earlierAfterARestart(app)).contains(rewritten);
        draftOf(app).undo();
        assertThat(draftOf(app).text()).isEqualTo(rewritten);
    }
}
