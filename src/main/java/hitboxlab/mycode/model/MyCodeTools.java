package hitboxlab.mycode.model;

import hitboxlab.check.Request;
import hitboxlab.check.Unfinished;
import hitboxlab.lab.model.Lab;
import hitboxlab.state.Model;
import java.util.List;
import java.util.concurrent.Executor;

/** Holds the tools of My Code. Its listeners hear when another one is chosen. */
public final class MyCodeTools extends Model {
    private final FunctionTool function;
    private final MoverTool mover;
    private final BugHunt hunt;

    private Tool tool;
    private LabTool lastWithALab;

    public MyCodeTools(Draft functionDraft, Draft moverDraft, Executor window) {
        function = new FunctionTool(functionDraft, Unfinished::check, window);
        mover = new MoverTool(moverDraft, window);
        hunt = new BugHunt(window);
        tool = function;
        lastWithALab = function;
    }

    /** They are in the order of their buttons. */
    public List<Tool> all() {
        return List.of(function, mover, hunt);
    }

    public FunctionTool function() {
        return function;
    }

    public MoverTool mover() {
        return mover;
    }

    public BugHunt hunt() {
        return hunt;
    }

    public EditorTool editorOf(Request.Subject subject) {
        return subject == mover.subject() ? mover : function;
    }

    public Tool tool() {
        return tool;
    }

    /** While a tool without a lab is in use, this is the lab that was shown last. */
    public Lab lab() {
        return lastWithALab.lab();
    }

    public void use(Tool next) {
        if (next.equals(tool)) {
            return;
        }
        lab().endGesture();
        tool = next;
        if (next instanceof LabTool withALab && !withALab.equals(lastWithALab)) {
            withALab.takeOverFrom(lastWithALab);
            lastWithALab = withALab;
        }
        next.open();
        changed();
    }
}
