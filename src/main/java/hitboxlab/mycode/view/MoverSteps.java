package hitboxlab.mycode.view;

import hitboxlab.lab.paint.StepPainter;
import hitboxlab.mycode.editor.CodeEditor;
import hitboxlab.mycode.editor.EditorPane;
import hitboxlab.mycode.model.CheckedMover;
import hitboxlab.mycode.model.MoverTool;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.recording.replay.Replay;
import hitboxlab.steps.Step;
import hitboxlab.text.Message;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.PaintedPanel;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** A mover's steps, in the editor and under it. */
record MoverSteps(MoverTool tool, MoverCommands commands) implements EditorCard.Steps {
    @Override
    public Object place() {
        return List.of(
                tool.checked().map(CheckedMover::source),
                tool.replay().flatMap(Replay::current).map(Step::range));
    }

    @Override
    public void attach(CodeEditor editor, EditorPane pane, Appearance appearance, boolean reveal) {
        MoverInEditor.attach(tool, editor, pane, appearance, reveal);
    }

    @Override
    public boolean exist() {
        return tool.replay().isPresent();
    }

    @Override
    public JComponent inWords(Appearance appearance, boolean presenting) {
        PaintedPanel words = new PaintedPanel(
                appearance,
                "code",
                Message.of("step.name"),
                tool,
                (pen, area) -> tool.replay()
                        .ifPresent(replay -> StepPainter.working(
                                pen, area.inset(6, 3, 6, 0), replay.current().map(Step::working), replay.sentence())),
                () -> tool.replay()
                        .map(replay ->
                                List.of(Message.of("sentence", replay.ofFrame().counter()), replay.sentence()))
                        .orElse(List.of()));
        if (presenting) {
            return words;
        }
        JLabel counter = Controls.label(
                appearance, "", TextStyle.SMALL, appearance.colors().muted());
        Follow.model(
                tool,
                counter,
                () -> tool.replay()
                        .ifPresent(replay -> counter.setText(
                                appearance.words().say(replay.ofFrame().counter()))));
        JPanel panel = Controls.panel(
                appearance.colors().card(),
                "insets 0 0 2 4, gap 4 0, fill",
                "[0:0, grow, fill][][]",
                "[0:0, grow, fill][]");
        panel.add(words, "span, growx");
        panel.add(counter, "gapleft 6");
        panel.add(MoverCommands.button(appearance, "step-back", "button.back", commands.line(-1)), "w 44!");
        panel.add(MoverCommands.button(appearance, "step-forward", "command.line.next", commands.line(1)));
        return panel;
    }

    @Override
    public Message advice() {
        return Message.of("course.languages");
    }

    @Override
    public int height(LayoutMode mode) {
        return 110;
    }
}
