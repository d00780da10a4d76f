package hitboxlab.shell.model;

import hitboxlab.files.DecodedFile;
import hitboxlab.files.TextFile;
import hitboxlab.files.table.CsvText;
import hitboxlab.lab.file.SceneFile;
import hitboxlab.lesson.course.Course;
import hitboxlab.lesson.file.LessonFile;
import hitboxlab.lesson.model.Lesson;
import hitboxlab.lesson.paper.Worksheet;
import hitboxlab.lesson.practice.Practice;
import hitboxlab.lesson.practice.PracticeSet;
import hitboxlab.lesson.practice.Result;
import hitboxlab.lesson.practice.Score;
import hitboxlab.paint.Fonts;
import hitboxlab.shell.marks.MarkSheet;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Lesson files, worksheets, results and marks, as the window makes them. */
public final class TeacherFiles {
    private static final FileKind LESSON = new FileKind("my-lesson", LessonFile.ENDING, false);

    private final App app;
    private final OpenSaveQuit files;
    private final FileDialogs dialogs;

    public TeacherFiles(App app, OpenSaveQuit files, FileDialogs dialogs) {
        this.app = app;
        this.files = files;
        this.dialogs = dialogs;
    }

    public void saveCopyOfCourse() {
        Language language = app.preferences().language();
        files.export(LESSON, file -> LessonFile.copyIn(language).getBytes(StandardCharsets.UTF_8));
    }

    /** The scene goes at the end of a lesson file, or becomes the first page of a new one. A lesson that is open is read again. */
    public void addScene() {
        SceneFile scene = app.documents().sceneOnStage();
        Language language = app.preferences().language();
        Optional<Path> open = app.lessonFile();
        app.fileQueue().add(() -> {
            Optional<Path> chosen = files.askForFileToExtend(LESSON, open);
            if (chosen.isEmpty()) {
                return;
            }
            Path file = chosen.get();
            DecodedFile old = Files.exists(file)
                    ? TextFile.read(file, files.knownEncodingFor(file))
                    : new DecodedFile("", new byte[0], null);
            String text = LessonFile.withPage(old.text(), scene, language);
            // A file that is not a sound lesson is left as it is.
            Course course = LessonFile.parse(text);
            TextFile.save(file, old.bytesToSave(text));
            WorkQueue.onWindow(() -> {
                if (open.filter(own -> TextFile.isSame(own, file)).isPresent()) {
                    app.lesson().replaceOwn(course);
                }
                app.recentFiles().add(file);
                app.showNotice(Message.of("lesson.page-added", course.pages().size(), file));
            });
        });
    }

    public boolean isInPractice() {
        return app.lesson().inPractice();
    }

    /** The questions are those of the practice set that is showing, or else of the lesson or the table that is open. */
    public void saveWorksheet(boolean isKey, Fonts fonts) {
        Lesson lesson = app.lesson();
        Practice practice = lesson.practice();
        Course course = isInPractice()
                ? new PracticeSet(practice.seed())
                        .first(Math.min(Score.LONGEST, practice.score().length()))
                : lesson.course();
        Language language = app.preferences().language();
        files.export(
                new FileKind(isKey ? "key" : "worksheet", "html", false),
                file -> Worksheet.of(course, isKey, language, fonts));
    }

    public void saveResult() {
        Practice practice = app.lesson().practice();
        dialogs.askForText(Message.of("practice.your-name"))
                .filter(name -> !name.isBlank())
                .ifPresent(name -> {
                    Result result = Result.of(name, practice, LocalDate.now(ZoneId.systemDefault()));
                    String fileName = result.name().replaceAll("[^\\p{L}\\p{N}]+", "-") + "-" + result.set();
                    files.export(
                            new FileKind(fileName, Result.ENDING, false),
                            file -> result.text().getBytes(StandardCharsets.UTF_8));
                });
    }

    public boolean isMarking() {
        return app.notices().progress().isPresent();
    }

    /** The marking may take minutes, so it has a queue of its own and holds up no save. */
    public void markFolder() {
        Optional<Path> folder = dialogs.folderToOpen(app.recentFiles().folder());
        if (folder.isEmpty()) {
            return;
        }
        folder.map(Path::getParent).ifPresent(app.recentFiles()::workIn);
        app.fileQueue().add(() -> {
            MarkSheet all = MarkSheet.of(folder.get());
            Optional<Path> file = files.askWhereToExport(new FileKind("marks", "csv", false));
            if (file.isPresent()) {
                MarkSheet sheet = all.without(file.get());
                AtomicBoolean cancelled = new AtomicBoolean();
                showProgress(0, sheet, cancelled);
                new WorkQueue(app.notices()).add(() -> mark(sheet, file.get(), cancelled));
            }
        });
    }

    private void mark(MarkSheet sheet, Path file, AtomicBoolean cancelled) {
        StringWriter table = new StringWriter().append(CsvText.FOR_EXCEL);
        try {
            Charset encoding = sheet.firstThatNeedsAnEncoding()
                    .map(files::knownEncodingFor)
                    .orElse(null);
            sheet.write(table, encoding, Optional.empty(), done -> {
                showProgress(done, sheet, cancelled);
                return !cancelled.get();
            });
        } finally {
            app.notices().setProgress(null);
        }
        if (cancelled.get()) {
            app.showNotice(Message.of("lesson.marking.cancelled"));
            return;
        }
        app.fileQueue().add(() -> {
            files.saveExport(file, table.toString().getBytes(StandardCharsets.UTF_8));
            // The teacher has turned to other work by now, so even good news waits to be read.
            List<Message> lines = new ArrayList<>(List.of(Message.of("file.saved", file)));
            sheet.warning().ifPresent(lines::add);
            app.notices().showAll(lines);
        });
    }

    private void showProgress(int done, MarkSheet sheet, AtomicBoolean cancelled) {
        Message text = Message.of("lesson.marking", done, sheet.size());
        app.notices().setProgress(new Notices.Progress(text, done, sheet.size(), () -> cancelled.set(true)));
    }

    public void restartPractice() {
        Practice practice = app.lesson().practice();
        if (practice.score().answered() == 0
                || dialogs.confirm(
                        Message.of("practice.restart.question", practice.seed()), "practice.restart.button")) {
            app.lesson().changePractice(Practice::restarted);
        }
    }

    public void resetProgress() {
        if (dialogs.confirm(Message.of("lesson.reset.question"), "lesson.reset.button")) {
            app.lesson().reset();
        }
    }
}
