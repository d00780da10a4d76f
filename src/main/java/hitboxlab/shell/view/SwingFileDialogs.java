package hitboxlab.shell.view;

import hitboxlab.files.SourceFile;
import hitboxlab.files.TextFile;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.shell.model.FileDialogs;
import hitboxlab.shell.model.FileKind;
import hitboxlab.shell.model.Notices;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import hitboxlab.widgets.Controls;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;

/** The file chooser and the questions about files, as Swing dialogs. */
record SwingFileDialogs(JFrame frame, AppearanceSwitcher appearances, Notices notices) implements FileDialogs {
    @Override
    public Optional<Path> fileToOpen(Optional<Path> folder) {
        List<String> endings = new ArrayList<>(List.of("hitbox", "lesson", "csv", "tsv", "txt"));
        endings.addAll(SourceFile.ENDINGS);
        JFileChooser chooser = chooser(folder, endings);
        return chosen(chooser, chooser.showOpenDialog(frame));
    }

    @Override
    public Optional<Path> fileToSave(Optional<Path> folder, String suggestion, FileKind kind) {
        JFileChooser chooser = chooser(folder, kind.takesOtherEndings() ? SourceFile.ENDINGS : List.of(kind.ending()));
        chooser.setSelectedFile(new File(suggestion));
        chooser.setDialogTitle(
                appearances.current().words().say(kind.takesOtherEndings() ? "command.save-code" : "command.save"));
        return chosen(chooser, chooser.showSaveDialog(frame));
    }

    @Override
    public boolean confirm(Message question, String buttonKey) {
        return ask(question, List.of(buttonKey, "button.cancel"), "button.cancel")
                .equals(buttonKey);
    }

    @Override
    public Optional<Path> folderToOpen(Optional<Path> folder) {
        JFileChooser chooser = new JFileChooser(folder.map(Path::toFile).orElse(null));
        chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
        chooser.setDialogTitle(appearances.current().words().say("command.mark"));
        return chosen(chooser, chooser.showOpenDialog(frame));
    }

    @Override
    public Optional<String> askForText(Message question) {
        Translator words = appearances.current().words();
        return Optional.ofNullable(JOptionPane.showInputDialog(
                frame, words.say(question), words.say("app.name"), JOptionPane.PLAIN_MESSAGE));
    }

    @Override
    public Answer aboutUnsavedChanges(Path file) {
        List<String> buttons = List.of("command.save", "button.discard", "button.cancel");
        return switch (ask(Message.of("file.unsaved", TextFile.name(file)), buttons, "command.save")) {
            case "command.save" -> Answer.SAVE;
            case "button.discard" -> Answer.DISCARD;
            default -> Answer.CANCEL;
        };
    }

    /** Buttons are given and returned as their keys. Closing the dialog is Cancel. */
    private String ask(Message question, List<String> buttons, String suggested) {
        Appearance appearance = appearances.current();
        Translator words = appearance.words();
        int pressed = JOptionPane.showOptionDialog(
                frame,
                Controls.label(
                        appearance,
                        words.say(question),
                        TextStyle.BODY,
                        appearance.colors().ink()),
                words.say("app.name"),
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.WARNING_MESSAGE,
                null,
                buttons.stream().map(words::say).toArray(),
                words.say(suggested));
        return pressed < 0 ? "button.cancel" : buttons.get(pressed);
    }

    private JFileChooser chooser(Optional<Path> folder, List<String> endings) {
        JFileChooser chooser = new JFileChooser(folder.map(Path::toFile).orElse(null));
        chooser.setFileFilter(new FileNameExtensionFilter(
                appearances.current().words().say("file.kinds", String.join(", ", endings)),
                endings.toArray(String[]::new)));
        return chooser;
    }

    private Optional<Path> chosen(JFileChooser chooser, int answer) {
        try {
            return answer == JFileChooser.APPROVE_OPTION
                    ? Optional.of(TextFile.path(chooser.getSelectedFile().getPath()))
                    : Optional.empty();
        } catch (BadInput bad) {
            notices.show(bad.reason());
            return Optional.empty();
        }
    }
}
