package hitboxlab.mycode.view;

import hitboxlab.check.Unfinished;
import hitboxlab.mycode.editor.CodeEditor;
import hitboxlab.mycode.editor.EditorMarks;
import hitboxlab.mycode.editor.EditorPane;
import hitboxlab.mycode.editor.LineValues;
import hitboxlab.mycode.model.CheckedDraft;
import hitboxlab.mycode.model.FunctionTool;
import hitboxlab.mycode.model.KeptLines;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Palette;
import hitboxlab.steps.CodePlace;
import hitboxlab.steps.ListingLine;
import hitboxlab.steps.StepCursor;
import hitboxlab.widgets.Follow;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Shows in the editor what the check and the lab know: values, the current step, the fault and the rectangles' names. */
final class FunctionInEditor {
    private final FunctionTool tool;
    private final CodeEditor editor;
    private final EditorPane pane;
    private final EditorMarks marks;
    private final LineValues values;
    private final Palette colors;
    private List<ListingLine> lines = List.of();
    private @Nullable CheckedDraft shownCheck;
    private @Nullable StepCursor shownStep;
    /** An error that could not be scrolled to without losing the caret of someone typing. */
    private Optional<CodePlace> unseenFault = Optional.empty();

    private FunctionInEditor(FunctionTool tool, CodeEditor editor, EditorPane pane, Appearance appearance) {
        this.tool = tool;
        this.editor = editor;
        this.pane = pane;
        colors = appearance.colors();
        values = new LineValues(editor, appearance);
        marks = new EditorMarks(editor, colors);
    }

    /** With "reveal" the editor first scrolls to the fault or the step, and otherwise it stays where it was. */
    static void attach(FunctionTool tool, CodeEditor editor, EditorPane pane, Appearance appearance, boolean reveal) {
        FunctionInEditor link = new FunctionInEditor(tool, editor, pane, appearance);
        if (!reveal) {
            tool.checked().ifPresent(link::takeIn);
        }
        Follow.model(tool, editor, link::update);
        // The tool hears of a change before the editor has the new text.
        Follow.model(tool.draft(), editor, link::update);
        editor.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && editor.getSelectedText() == null) {
                    link.clickAt(editor.getCaretPosition());
                }
            }
        });
        editor.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()) {
                    link.unseenFault.ifPresent(place -> pane.reveal(place, false));
                    link.unseenFault = Optional.empty();
                }
            }
        });
    }

    private void update() {
        editor.setLanguage(tool.language());
        Optional<CheckedDraft> checked =
                tool.checked().filter(now -> now.source().equals(editor.getText()));
        if (checked.isEmpty()) {
            showAsOutOfDate();
            return;
        }
        StepCursor cursor = tool.lab().state().cursor();
        Optional<CodePlace> step = checked.get().function().map(any -> CodePlace.of(cursor.range()));
        lines = step.isPresent() ? tool.lab().step().lines() : List.of();
        values.show(lines, false);
        // The older mark is painted on top.
        marks.underline(checked.get().fault());
        marks.markStep(step);
        if (!checked.get().equals(shownCheck)) {
            takeIn(checked.get());
            boolean typing = tool.isAfterTyping() && editor.isFocusOwner();
            unseenFault = checked.get().fault().filter(any -> typing);
            checked.get()
                    .fault()
                    .or(() -> step.filter(any -> !typing))
                    .ifPresent(place -> pane.revealSoon(place, typing, () -> !tool.isBusy()));
        } else if (!cursor.equals(shownStep)) {
            shownStep = cursor;
            step.ifPresent(place -> pane.revealSoon(place, false, () -> !tool.isBusy()));
        }
    }

    private void takeIn(CheckedDraft checked) {
        StepCursor cursor = tool.lab().state().cursor();
        shownCheck = checked;
        shownStep = cursor;
        // While the code is half typed, its names keep the colors that they last had.
        if (checked.function().isPresent()) {
            editor.colorNames(name -> cursor.names().ownerOf(name).map(colors::of));
        }
    }

    private void showAsOutOfDate() {
        unseenFault = Optional.empty();
        marks.markStep(Optional.empty());
        marks.underline(Optional.empty());

        values.show(shownCheck == null ? List.of() : KeptLines.of(lines, shownCheck.source(), editor.getText()), true);
    }

    /** A blank is selected, to be typed over. Anywhere else goes to the narrowest step there, or to the line's. */
    private void clickAt(int offset) {
        Unfinished.blanksIn(editor.getText()).stream()
                .filter(blank -> blank.holds(offset))
                .findFirst()
                .ifPresent(editor::select);
        if (tool.function().isPresent()) {
            StepCursor cursor = tool.lab().state().cursor();
            Optional<StepCursor> clicked = IntStream.rangeClosed(1, cursor.count())
                    .mapToObj(cursor::at)
                    .filter(step -> CodePlace.of(step.range()).holds(offset))
                    .min(Comparator.comparingInt(
                            step -> step.range().end() - step.range().start()));
            int line = editor.getCaretLineNumber() + 1;
            clicked.filter(step -> step.range().line() == step.range().lastLine())
                    .or(() -> firstStartingOn(line, cursor))
                    .or(() -> cursor.onLine(line))
                    .ifPresent(step -> {
                        shownStep = step;
                        tool.lab().goTo(step);
                    });
        }
    }

    private static Optional<StepCursor> firstStartingOn(int line, StepCursor cursor) {
        return IntStream.rangeClosed(1, cursor.count())
                .mapToObj(cursor::at)
                .filter(step -> step.range().line() == line)
                .findFirst();
    }
}
