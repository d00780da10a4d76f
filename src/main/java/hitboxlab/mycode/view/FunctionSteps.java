package hitboxlab.mycode.view;

import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.CompactPanels;
import hitboxlab.mycode.editor.CodeEditor;
import hitboxlab.mycode.editor.EditorPane;
import hitboxlab.mycode.model.FunctionTool;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.LayoutMode;
import java.util.List;
import javax.swing.JComponent;

/** A hit test's steps, in the editor and under it. */
record FunctionSteps(FunctionTool tool) implements EditorCard.Steps {
    @Override
    public Object place() {
        return List.of(tool.checked(), tool.lab().state().cursor());
    }

    @Override
    public void attach(CodeEditor editor, EditorPane pane, Appearance appearance, boolean reveal) {
        FunctionInEditor.attach(tool, editor, pane, appearance, reveal);
    }

    @Override
    public boolean exist() {
        return tool.runsInLab();
    }

    @Override
    public JComponent inWords(Appearance appearance, boolean presenting) {
        return presenting ? CompactPanels.line(appearance, tool.lab()) : CodeCard.stepInWords(appearance, tool.lab());
    }

    @Override
    public Message advice() {
        return Message.of("function.languages");
    }

    @Override
    public int height(LayoutMode mode) {
        return mode == LayoutMode.WIDE ? 176 : 136;
    }
}
