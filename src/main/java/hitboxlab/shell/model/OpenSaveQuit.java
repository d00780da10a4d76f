package hitboxlab.shell.model;

import hitboxlab.files.Encoding;
import hitboxlab.files.TextFile;
import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Opening, saving and quitting. Each takes its inputs when it is asked for, and then waits its turn in one queue, so
 * what the user does meanwhile cannot change what is written.
 */
public final class OpenSaveQuit {
    /** Makes the bytes of a file, which may be slow. */
    public interface Exporter {
        byte[] bytesFor(Path file) throws BadInput;
    }

    private final App app;
    private final FileDialogs dialogs;
    private final WorkQueue queue;
    private final AtomicBoolean quitting = new AtomicBoolean();

    public OpenSaveQuit(App app, FileDialogs dialogs) {
        this.app = app;
        this.dialogs = dialogs;
        queue = app.fileQueue();
    }

    public TeacherFiles forTeachers() {
        return new TeacherFiles(app, this, dialogs);
    }

    public void chooseAndOpen() {
        dialogs.fileToOpen(app.recentFiles().folder()).ifPresent(file -> open(file, null));
    }

    /** Without an encoding, it is detected. A file that cannot be read changes nothing, and asks nothing. */
    public void open(Path file, @Nullable String encodingName) {
        Language language = app.preferences().language();
        app.recentFiles().askedFor(file);
        queue.add(() -> {
            Encoding encoding = encodingName == null ? null : Encoding.named(encodingName);
            OpenedFile read = FileOpener.read(file, language, encoding);
            List<Document<?>> atRisk = new ArrayList<>();
            for (Document<?> document : WorkQueue.askWindow(app.documents()::withUnsavedChanges)) {
                if (WorkQueue.askWindow(() -> read.wouldReplace(document, app)) || belongsTo(document, file)) {
                    atRisk.add(document);
                }
            }
            if (askToSave(atRisk)) {
                // A save just now may have been to this very file.
                OpenedFile fresh = atRisk.isEmpty() ? read : FileOpener.read(file, language, encoding);
                WorkQueue.onWindow(() -> {
                    atRisk.forEach(Document::discardChanges);
                    fresh.showIn(app, null);
                    app.recentFiles().opened(file);
                });
            }
        });
    }

    public void openExampleTable() {
        queue.add(() -> {
            OpenedFile table = FileOpener.exampleTable();
            WorkQueue.onWindow(() -> table.showIn(app, null));
        });
    }

    public void save() {
        saveLater(app.documents().current(), false);
    }

    public void saveAs() {
        saveLater(app.documents().current(), true);
    }

    /** For when Save means the code, and the scene beside it is wanted. */
    public void saveSceneAs() {
        saveLater(app.documents().currentScene(), true);
    }

    public void export(FileKind kind, Exporter exporter) {
        queue.add(() -> {
            Optional<Path> file = askForName(kind, Optional.empty());
            if (file.isPresent() && mayReplace(file.get(), "file.replace")) {
                TextFile.save(file.get(), exporter.bytesFor(file.get()));
                WorkQueue.onWindow(() -> file.map(Path::getParent).ifPresent(app.recentFiles()::workIn));
                app.notices().show(Message.of("file.saved", file.get()));
            }
        });
    }

    /** Closes the window once earlier work is done and every unsaved change has been saved or given up. */
    public void quit(Runnable close) {
        if (quitting.compareAndSet(false, true)) {
            queue.add(() -> {
                try {
                    if (askToSave(WorkQueue.askWindow(app.documents()::withUnsavedChanges))) {
                        WorkQueue.onWindow(close);
                    }
                } finally {
                    quitting.set(false);
                }
            });
        }
    }

    private void saveLater(Document<?> document, boolean underNewName) {
        Document.Snapshot<?> snapshot = document.snapshot();
        queue.add(() -> write(snapshot, underNewName));
    }

    /** Asks about each, and says whether the user wants to go on. */
    private boolean askToSave(List<Document<?>> unsaved) throws BadInput {
        for (Document<?> document : unsaved) {
            boolean goOn = switch (WorkQueue.askWindow(
                    () -> dialogs.aboutUnsavedChanges(document.file().orElseThrow()))) {
                case SAVE -> write(WorkQueue.askWindow(document::snapshot), false);
                case DISCARD -> true;
                case CANCEL -> false;
            };
            if (!goOn) {
                return false;
            }
        }
        return true;
    }

    /** Says whether it was written. */
    private boolean write(Document.Snapshot<?> snapshot, boolean underNewName) throws BadInput {
        Document<?> document = snapshot.document();
        Optional<Path> own = WorkQueue.askWindow(document::file);
        boolean needsName = underNewName || own.isEmpty();
        Optional<Path> chosen = needsName ? askForName(WorkQueue.askWindow(document::kind), own) : own;
        if (chosen.isEmpty()) {
            return false;
        }
        Path file = chosen.get();
        boolean asWeLeftIt = !needsName && TextFile.holds(file, WorkQueue.askWindow(document::bytesOnDisk));
        if (!asWeLeftIt && !mayReplace(file, needsName ? "file.replace" : "file.replace.changed")) {
            return false;
        }
        byte[] bytes = snapshot.bytes();
        TextFile.save(file, bytes);
        WorkQueue.onWindow(() -> {
            app.documents().saved(snapshot, file, bytes);
            app.recentFiles().add(file);
            app.notices().show(Message.of("file.saved", file));
        });
        return true;
    }

    Optional<Path> askForName(FileKind kind, Optional<Path> present) {
        return WorkQueue.askWindow(() -> dialogs.fileToSave(
                        present.map(Path::getParent).or(app.recentFiles()::folder),
                        present.map(TextFile::name).orElse(kind.suggestion()),
                        kind))
                .map(kind::complete);
    }

    private boolean mayReplace(Path file, String questionKey) {
        return !Files.exists(file)
                || Files.isDirectory(file)
                || WorkQueue.askWindow(
                        () -> dialogs.confirm(Message.of(questionKey, TextFile.name(file)), "button.replace"));
    }

    private static boolean belongsTo(Document<?> document, Path file) {
        return WorkQueue.askWindow(document::file)
                .filter(own -> TextFile.isSame(own, file))
                .isPresent();
    }
}
