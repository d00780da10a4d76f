package hitboxlab.mycode.model;

import hitboxlab.files.PastedRectangles;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.state.Model;
import hitboxlab.text.Message;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds rectangles from the learner's game, to see what each engine makes of them. */
public final class EngineTool extends Model implements LabTool {
    /** A paste is kept with how it was read and the scene that came of it. */
    public record PastedScene(PastedRectangles pasted, Which selected, PastedRectangles.Layout layout, Scene result) {}

    private final Lab lab;
    private @Nullable PastedScene lastPaste;

    EngineTool(Lab lab) {
        this.lab = lab;
        lab.listen(this::changed);
    }

    @Override
    public String name() {
        return "engines";
    }

    @Override
    public Message title() {
        return Message.of("tool.engines");
    }

    @Override
    public int digit() {
        return 3;
    }

    @Override
    public Lab lab() {
        return lab;
    }

    @Override
    public boolean hasTheLearnersScene() {
        return true;
    }

    /** The Numbers switch stays as it is, because here it is part of the scene, and so of its file. */
    @Override
    public void takeOverFrom(LabTool before) {
        lab.setSnapping(before.lab().isSnapping());
    }

    /** Returns the last paste, for as long as its result is on the stage. */
    public Optional<PastedScene> pasted() {
        return Optional.ofNullable(lastPaste).filter(paste -> paste.result.equals(lab.scene()));
    }

    /** Puts pasted rectangles on the stage; a single one joins the other of the given scene. */
    public void place(PastedRectangles pasted, Scene onto, Which selected, PastedRectangles.Layout layout) {
        Scene result = pasted.onto(onto, selected, layout);
        lastPaste = new PastedScene(pasted, selected, layout, result);
        if (result.withinLimits()) {
            lab.load(MoveHistory.startingAt(result));
        } else {
            // The lab refuses this edit, and says why.
            lab.edit(ignored -> result);
        }
    }
}
