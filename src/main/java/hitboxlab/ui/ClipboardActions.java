package hitboxlab.ui;

import hitboxlab.app.App;
import hitboxlab.app.Paste;
import hitboxlab.draw.Figure;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.NumberField;
import hitboxlab.ui.parts.Section;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;

/** Copying the scene or its picture, and pasting anything. */
record ClipboardActions(App app, Looks looks) {
    Section commands() {
        return Section.in(
                Section.Menu.EDIT,
                Command.of(
                                "command.copy.scene",
                                () -> copied(() -> Clip.put(
                                        app.documents().describe(app.lab()).text())))
                        .on(Command.CTRL, KeyEvent.VK_C)
                        .enabledIf(app::showsAScene),
                Command.of("command.copy.picture", () -> copy(false))
                        .on(Command.CTRL | Command.SHIFT, KeyEvent.VK_C)
                        .enabledIf(app::showsAScene),
                Command.of("command.copy.strip", () -> copy(true)).enabledIf(app::showsAScene),
                Command.of("command.paste", this::paste).on(Command.CTRL, KeyEvent.VK_V));
    }

    private void copy(boolean strip) {
        Figure figure = Figure.standard(looks.current(), app.documents().describe(app.lab()), strip);
        Job.start(app, () -> {
            BufferedImage image = figure.image();
            return ignored -> copied(() -> Clip.put(image));
        });
    }

    private void copied(Runnable copying) {
        copying.run();
        app.notices().show(Message.of("file.copied"));
    }

    /** A lone number that is pasted into a field goes into that field. */
    private void paste() {
        Component focus = KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
        Job.start(app, () -> {
            String text = Clip.text();
            return focus instanceof NumberField field && text.strip().matches("[^\\s,;，]{1,200}")
                    ? ignored -> field.replaceSelection(text.strip())
                    : Paste.read(text);
        });
    }
}
