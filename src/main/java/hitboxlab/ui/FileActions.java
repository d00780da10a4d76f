package hitboxlab.ui;

import hitboxlab.app.App;
import hitboxlab.app.Documents;
import hitboxlab.app.Opening;
import hitboxlab.draw.Figure;
import hitboxlab.draw.Look;
import hitboxlab.draw.Type;
import hitboxlab.files.Encoding;
import hitboxlab.files.SceneFile;
import hitboxlab.files.TextFile;
import hitboxlab.lab.Lab;
import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Section;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.TransferHandler;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** Opening, saving and exporting. The disk is only ever touched off Swing's thread. */
final class FileActions {
    private final App app;
    private final JFrame frame;
    private final Looks looks;

    FileActions(App app, JFrame frame, Looks looks) {
        this.app = app;
        this.frame = frame;
        this.looks = looks;
    }

    List<Section> commands() {
        Documents documents = app.documents();
        List<Command> recent = documents.recent().stream()
                .map(file -> Command.of(Message.of("verbatim", file), () -> open(file, null)))
                .toList();
        List<Command> encodings = Encoding.OFFERED.stream()
                .map(name -> Command.of(Message.of("verbatim", name), () -> reopen(name))
                        .enabledIf(() -> documents.lastOpened().isPresent()))
                .toList();
        List<Command> exports = new ArrayList<>();
        for (boolean strip : new boolean[] {false, true}) {
            for (String format : List.of("png", "svg")) {
                exports.add(Command.of(
                        Message.of(
                                strip ? "command.export.strip" : "command.export.scene",
                                format.toUpperCase(Locale.ROOT)),
                        () -> export(strip, format)));
            }
        }
        return List.of(
                Section.in(
                        Section.Menu.FILE,
                        Command.of(
                                        "command.open",
                                        () -> choose(false, "", "hitbox", "csv", "tsv", "txt")
                                                .ifPresent(file -> open(file, null)))
                                .on(Command.CTRL, KeyEvent.VK_O),
                        Command.of("command.example-table", () -> Job.start(app, Opening::exampleTable))),
                Section.submenu(Section.Menu.FILE, "menu.recent", recent),
                Section.submenu(Section.Menu.FILE, "menu.encoding", encodings),
                Section.in(
                        Section.Menu.FILE,
                        Command.of(
                                        "command.save",
                                        () -> documents.boundTo(app.lab()).ifPresentOrElse(this::save, this::saveAs))
                                .on(Command.CTRL, KeyEvent.VK_S)
                                .enabledIf(app::showsAScene),
                        Command.of("command.save-as", this::saveAs)
                                .on(Command.CTRL | Command.SHIFT, KeyEvent.VK_S)
                                .enabledIf(app::showsAScene)),
                Section.submenu(
                        Section.Menu.FILE,
                        "menu.export",
                        exports.stream()
                                .map(command -> command.enabledIf(app::showsAScene))
                                .toList()));
    }

    TransferHandler dropHandler() {
        return new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport drop) {
                boolean files = drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
                if (files && drop.isDrop()) {
                    // A move would make the file manager delete the original.
                    drop.setDropAction(COPY);
                }
                return files;
            }

            @Override
            public boolean importData(TransferSupport drop) {
                try {
                    if (drop.getTransferable().getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                            && !files.isEmpty()
                            && files.get(0) instanceof File first) {
                        open(first.toPath(), null);
                        return true;
                    }
                    return false;
                } catch (UnsupportedFlavorException | IOException notFiles) {
                    return false;
                }
            }
        };
    }

    private void open(Path file, @Nullable Encoding encoding) {
        Language language = app.preferences().language();
        Job.start(app, () -> Opening.read(file, language, encoding));
    }

    private void reopen(String encoding) {
        Language language = app.preferences().language();
        app.documents()
                .lastOpened()
                .ifPresent(file -> Job.start(app, () -> Opening.read(file, language, Encoding.named(encoding))));
    }

    /** A file that something else has changed since counts as another file. */
    private void save(Documents.Bound bound) {
        Language language = app.preferences().language();
        Job.start(app, () -> {
            boolean changed = Files.exists(bound.file())
                    && !TextFile.read(TextFile.open(bound.file()), "", language, null)
                            .text()
                            .equals(bound.text());
            return ignored -> save(bound.file(), changed);
        });
    }

    private void saveAs() {
        choose(true, "scene", "hitbox").ifPresent(file -> save(file, true));
    }

    private void save(Path file, boolean askFirst) {
        Lab lab = app.lab();
        SceneFile scene = app.documents().describe(lab);
        String text = scene.textOver(
                app.documents().boundTo(lab).map(Documents.Bound::text).orElse(""));
        write(file, askFirst, () -> {
            TextFile.save(file, text.getBytes(StandardCharsets.UTF_8));
            return done -> done.documents().bind(new Documents.Bound(file, lab, scene.title(), text));
        });
    }

    private void export(boolean strip, String format) {
        Figure figure = Figure.standard(looks.current(), app.documents().describe(app.lab()), strip);
        choose(true, strip ? "cases" : "scene", format)
                .ifPresent(file -> write(file, true, () -> {
                    TextFile.save(file, figure.bytesFor(file));
                    return done -> {};
                }));
    }

    private void write(Path file, boolean askFirst, Job writing) {
        Job telling = () -> writing.run().andThen(done -> done.notices().show(Message.of("file.saved", file)));
        Job.start(
                app,
                () -> !askFirst || !Files.exists(file)
                        ? telling.run()
                        : ignored -> {
                            if (mayReplace(file)) {
                                Job.start(app, telling);
                            }
                        });
    }

    private boolean mayReplace(Path file) {
        Look look = looks.current();
        Object[] answers = {look.words().say("button.replace"), look.words().say("button.cancel")};
        JLabel question = Controls.label(
                look,
                look.words().say("file.replace", String.valueOf(file.getFileName())),
                Type.BODY,
                look.colors().ink());
        return JOptionPane.showOptionDialog(
                        frame,
                        question,
                        look.words().say("app.name"),
                        JOptionPane.DEFAULT_OPTION,
                        JOptionPane.WARNING_MESSAGE,
                        null,
                        answers,
                        answers[1])
                == 0;
    }

    /** A name without the first ending gets it when saving. */
    private Optional<Path> choose(boolean saving, String suggestion, String... endings) {
        Translator words = looks.current().words();
        JFileChooser chooser = new JFileChooser(app.documents().recent().stream()
                .findFirst()
                .map(file -> file.toFile().getParentFile())
                .orElse(null));
        chooser.setFileFilter(
                new FileNameExtensionFilter(words.say("file.kinds", String.join(", ", endings)), endings));
        if (saving) {
            chooser.setSelectedFile(new File(suggestion + "." + endings[0]));
        }
        if ((saving ? chooser.showSaveDialog(frame) : chooser.showOpenDialog(frame)) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        String name = chooser.getSelectedFile().getPath();
        try {
            return Optional.of(TextFile.path(
                    !saving || name.toLowerCase(Locale.ROOT).endsWith("." + endings[0])
                            ? name
                            : name + "." + endings[0]));
        } catch (BadInput bad) {
            app.notices().show(bad.reason());
            return Optional.empty();
        }
    }
}
