package hitboxlab.mycode.view;

import hitboxlab.mycode.editor.CodeEditor;
import hitboxlab.mycode.editor.EditorMarks;
import hitboxlab.mycode.editor.EditorPane;
import hitboxlab.mycode.editor.LineValues;
import hitboxlab.mycode.model.CheckedMover;
import hitboxlab.mycode.model.KeptLines;
import hitboxlab.mycode.model.MoverTool;
import hitboxlab.paint.Appearance;
import hitboxlab.recording.replay.FramePicture;
import hitboxlab.recording.replay.Replay;
import hitboxlab.steps.CodePlace;
import hitboxlab.steps.FrameSteps;
import hitboxlab.steps.ListingLine;
import hitboxlab.widgets.Follow;
import java.awt.Color;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.SwingUtilities;

/** Shows in the editor where the replay stands: the values of this frame, the current step, and the fault. */
final class MoverInEditor {
    private final MoverTool tool;
    private final CodeEditor editor;
    private final EditorPane pane;
    private final Appearance appearance;
    private final EditorMarks marks;
    private final LineValues values;
    private List<ListingLine> lines = List.of();
    private Optional<CodePlace> revealed = Optional.empty();

    private MoverInEditor(MoverTool tool, CodeEditor editor, EditorPane pane, Appearance appearance) {
        this.tool = tool;
        this.editor = editor;
        this.pane = pane;
        this.appearance = appearance;
        values = new LineValues(editor, appearance);
        marks = new EditorMarks(editor, appearance.colors());
    }

    /** With "reveal" the editor first scrolls to the step or the fault, and otherwise it stays where it was. */
    static void attach(MoverTool tool, CodeEditor editor, EditorPane pane, Appearance appearance, boolean reveal) {
        MoverInEditor link = new MoverInEditor(tool, editor, pane, appearance);
        link.revealed = reveal ? Optional.empty() : link.placeToSee();
        Map<String, Color> names = Map.of(
                "player", appearance.colors().r1(), "wall", appearance.colors().r2());
        editor.colorNames(name -> Optional.ofNullable(names.get(name)));
        Follow.model(tool, editor, link::update);
        // The tool hears of a change before the editor has the new text.
        Follow.model(tool.draft(), editor, link::update);
        editor.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && editor.getSelectedText() == null && !tool.isBusy()) {
                    tool.goTo(replay -> replay.onLine(editor.getCaretLineNumber() + 1));
                }
            }
        });
    }

    private Optional<CodePlace> step() {
        return tool.replay().flatMap(Replay::current).map(step -> CodePlace.of(step.range()));
    }

    private Optional<CodePlace> placeToSee() {
        return step().or(() -> tool.checked().flatMap(CheckedMover::fault));
    }

    private void update() {
        editor.setLanguage(tool.language());
        Optional<CheckedMover> checked =
                tool.checked().filter(now -> now.source().equals(editor.getText()));
        marks.underline(checked.flatMap(CheckedMover::fault));
        marks.markStep(checked.flatMap(any -> step()));
        if (checked.isEmpty()) {
            values.show(
                    tool.last()
                            .map(old -> KeptLines.of(lines, old.source(), editor.getText()))
                            .orElse(List.of()),
                    true);
            return;
        }
        lines = tool.replay()
                .map(replay -> linesAt(replay, checked.get().source()))
                .orElse(List.of());
        values.show(lines, false);
        if (!placeToSee().equals(revealed)) {
            revealed = placeToSee();
            boolean typing = step().isEmpty() && tool.isAfterTyping() && editor.isFocusOwner();
            revealed.ifPresent(place -> pane.revealSoon(place, typing, () -> !tool.isBusy()));
        }
    }

    private List<ListingLine> linesAt(Replay replay, String source) {
        FrameSteps<FramePicture> steps = replay.ofFrame();
        return steps.lines(source.lines().toList(), steps.byLine(), line -> false);
    }
}
