package hitboxlab.mycode.view;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.mycode.editor.CodeEditor;
import hitboxlab.mycode.editor.EditorPane;
import hitboxlab.mycode.editor.EditorPlace;
import hitboxlab.mycode.model.CodeTool;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.DropDown;
import hitboxlab.widgets.Faded;
import hitboxlab.widgets.Focus;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.PaintedPanel;
import hitboxlab.widgets.SwappingPanel;
import hitboxlab.widgets.SystemClipboard;
import hitboxlab.widgets.ViewHost;
import java.awt.Color;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The editor, with its buttons above it and the current step under it. It outlives the components that it builds. */
final class EditorCard {

    /** How a tool shows the steps of its code. */
    interface Steps {
        /** Equal for as long as the same check and the same step are showing. */
        Object place();

        /** With "reveal" the editor first scrolls to the fault or the step. */
        void attach(CodeEditor editor, EditorPane pane, Appearance appearance, boolean reveal);

        /** False while the code cannot run. */
        boolean exist();

        JComponent inWords(Appearance appearance, boolean presenting);

        /** What may be written. */
        Message advice();

        /** Of the step's words, in unscaled pixels. */
        int height(LayoutMode mode);
    }

    private final CodeTool tool;
    private final Steps steps;
    private final ViewHost host;
    private final Runnable openFile;
    private final EditorPlace place = new EditorPlace();
    /** The check and the step that were showing when the last editor went. */
    private @Nullable Object seenPlace;

    private @Nullable Built built;

    private record Built(Appearance appearance, CodeEditor editor, boolean presenting) {}

    EditorCard(CodeTool tool, Steps steps, ViewHost host, Runnable openFile) {
        this.steps = steps;
        this.tool = tool;
        this.host = host;
        this.openFile = openFile;
    }

    Card build(Appearance appearance, LayoutMode mode, JButton play) {
        CodeEditor editor = new CodeEditor(appearance, tool.draft(), place, host);
        // A presented editor has only a few lines, so the place that was in view before may have lost the step.
        boolean shrinks = mode.isPresenting() && built != null && !built.presenting;
        built = new Built(appearance, editor, mode.isPresenting());
        EditorPane pane = new EditorPane(appearance, editor);
        steps.attach(editor, pane, appearance, !steps.place().equals(seenPlace) || shrinks);
        Follow.model(tool, pane, () -> seenPlace = steps.place());
        if (!mode.isPresenting()) {
            takeKeyboardOnNewCode(editor);
        }
        JButton start = DropDown.ofActions(appearance, "start-from", Message.of("function.start"), this::starts);
        JButton language = ReadingButtons.button(appearance, tool, ReadingChoice.language(tool, this::chooseLanguage));
        Color background = appearance.colors().card();
        if (mode.isPresenting()) {
            Card card = new Card(appearance, "[0:0, grow, fill]6[fill]", "[88!, fill]2[1!]3[60!, fill]");
            JPanel buttons = Controls.panel(background, "insets 2, gap 3, flowy, fillx", "[fill]", "");
            Stream.of(start, language, play).forEach(buttons::add);
            card.add(pane, "h 0:0, growy");
            card.add(buttons, "wrap");
            card.add(rule(appearance), "span, h 1!, growx");
            card.add(step(appearance, true), "span, w 0:0, growx");
            return card;
        }
        JPanel header = Controls.panel(background, "insets 2 4 2 4, gap 4, nogrid, fillx", "", "");
        header.add(start);
        header.add(language);
        header.add(Controls.button(appearance, "copy-code", "button.copy", copy()));
        header.add(play, "gapleft push");
        Card card = new Card(
                appearance, "[0:0, grow, fill]", "[]4[0:0, grow, fill]2[1!]4[" + steps.height(mode) + "!, fill]");
        card.add(header, "wrap");
        card.add(pane, "wrap");
        card.add(rule(appearance), "h 1!, wrap");
        card.add(step(appearance, false));
        return card;
    }

    /** So that Undo takes back a paste that was made from the stage. */
    private void takeKeyboardOnNewCode(CodeEditor editor) {
        AtomicLong shown = new AtomicLong(tool.draft().id());
        Follow.model(tool.draft(), editor, () -> {
            if (shown.getAndSet(tool.draft().id()) != tool.draft().id()) {
                editor.requestFocusInWindow();
            }
        });
    }

    private static JPanel rule(Appearance appearance) {
        return Controls.panel(appearance.colors().border(), "insets 0", "", "");
    }

    /** Code that cannot run has no steps, so their place says what may be written. */
    private JComponent step(Appearance appearance, boolean presenting) {
        Message advice = steps.advice();
        return new SwappingPanel(
                tool,
                steps::exist,
                () -> steps.exist()
                        ? Faded.during(tool::isBusy, tool, steps.inWords(appearance, presenting))
                        : new PaintedPanel(
                                appearance,
                                "code-advice",
                                Message.of("step.name"),
                                tool,
                                (pen, area) -> pen.paragraph(
                                        pen.say(advice),
                                        area.inset(10, 4, 8, 0),
                                        TextStyle.SMALL,
                                        pen.colors().muted()),
                                () -> List.of(advice)));
    }

    List<MenuSection> commands() {
        return List.of(
                MenuSection.submenu(MenuSection.Menu.EDIT, "function.start", starters()),
                MenuSection.in(MenuSection.Menu.EDIT, copy()),
                ReadingChoice.language(tool, this::chooseLanguage).menu(),
                MenuSection.in(
                        MenuSection.Menu.STEP,
                        Command.of("command.check", tool::check).on(Command.CTRL, KeyEvent.VK_ENTER),
                        Command.of("command.edit", this::focusEditor).on(KeyEvent.VK_F2),
                        drafts()));
    }

    boolean hasKeyboard() {
        return built != null && built.editor.equals(Focus.owner());
    }

    private List<Command> starts() {
        List<Command> starts = new ArrayList<>(starters());
        starts.add(Command.of("function.start.file", openFile));
        starts.add(drafts());
        return starts;
    }

    private List<Command> starters() {
        return tool.starts().stream()
                .map(starter -> Command.of(starter.title(), () -> {
                    boolean ownWork = tool.draft().isOwnWork();
                    start(starter, tool.language());
                    if (ownWork) {
                        host.showNotice(Message.of("drafts.kept"));
                    }
                }))
                .toList();
    }

    private void start(CodeTool.Start starter, CodeLanguage language) {
        if (built != null) {
            tool.start(starter, language, built.appearance.words());
            built.editor.select(starter.firstPlaceIn(tool.draft().text()));
        }
    }

    private Optional<CodeTool.Start> untouchedStarter() {
        return built == null ? Optional.empty() : tool.untouchedStarter(built.appearance.words());
    }

    /** A starter that has not been worked on is given again in the new language, and not misread in it. */
    private void chooseLanguage(Optional<CodeLanguage> language) {
        Optional<CodeTool.Start> starter = untouchedStarter();
        if (starter.isPresent() && language.isPresent() && language.get() != tool.language()) {
            start(starter.get(), language.get());
        } else {
            tool.choose(tool.choices().withLanguage(language));
        }
    }

    private void focusEditor() {
        if (built != null) {
            built.editor.requestFocusInWindow();
        }
    }

    private Command copy() {
        return Command.of("command.copy.code", () -> {
                    SystemClipboard.copy(tool.draft().text(), host, Message.of("function.copied"));
                })
                .enabledIf(() -> !tool.draft().text().isBlank());
    }

    private Command drafts() {
        return Command.of(
                "command.drafts",
                () -> tool.withEarlierDrafts(drafts -> {
                    if (drafts.isEmpty()) {
                        host.showNotice(Message.of("drafts.none"));
                    } else if (built != null) {
                        DraftsDialog.show(built.editor.getRootPane(), built.appearance, drafts, chosen -> {
                            tool.draft().replace(chosen);
                            tool.check();
                            focusEditor();
                        });
                    }
                }));
    }
}
