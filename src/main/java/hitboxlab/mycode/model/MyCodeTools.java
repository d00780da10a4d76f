package hitboxlab.mycode.model;

import hitboxlab.check.Finding;
import hitboxlab.check.Unfinished;
import hitboxlab.lab.model.BorrowedTest;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.state.Model;
import hitboxlab.text.Message;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** My Code's tools. Each but the mover's has a lab of its own. Listeners hear when another tool is chosen. */
public final class MyCodeTools extends Model {
    public enum Tool {
        FUNCTION,
        MOVER,
        HUNT,
        ENGINES
    }

    private final EngineTool engines;
    private final FunctionTool function;
    private final BugHunt hunt;
    private final Supplier<MoverTool> makeMover;
    private @Nullable MoverTool mover;
    private Tool tool = Tool.ENGINES;
    /** The last tool with a lab that was in use. */
    private Tool labTool = tool;

    private boolean functionHasAScene;

    /** It begins with Engines, whose scene and numbers then carry over to the tool that is to be shown. */
    public MyCodeTools(Lab enginesLab, Draft draft, Supplier<MoverTool> makeMover, Executor window) {
        this.makeMover = makeMover;
        engines = new EngineTool(enginesLab);
        function = new FunctionTool(draft, Unfinished::check, window);
        hunt = new BugHunt(window);
    }

    public EngineTool engines() {
        return engines;
    }

    public FunctionTool function() {
        return function;
    }

    /** Made on first use, since it then runs the whole course. */
    public MoverTool mover() {
        if (mover == null) {
            mover = makeMover.get();
        }
        return mover;
    }

    /** The one that has the editor of this tool. */
    public CodeTool codeTool(Tool which) {
        return which == Tool.MOVER ? mover() : function;
    }

    public BugHunt hunt() {
        return hunt;
    }

    public Tool tool() {
        return tool;
    }

    public Lab lab() {
        return switch (labTool) {
            case ENGINES -> engines.lab();
            case FUNCTION, MOVER -> function.lab();
            case HUNT -> hunt.lab();
        };
    }

    /**
     * The Numbers and Snap switches carry over. On its first use the function takes over the scene of Engines, which is
     * the learner's own, but never that of the hunt, which is made to suit one bug.
     */
    public void use(Tool next) {
        if (next == tool) {
            return;
        }
        lab().endGesture();
        tool = next;
        if (next != Tool.MOVER && next != labTool) {
            changeLab(next);
        }
        changed();
    }

    private void changeLab(Tool next) {
        Lab from = lab();
        labTool = next;
        if (next == Tool.FUNCTION && !functionHasAScene && from == engines.lab()) {
            lab().restart(from.state().moves());
        }
        functionHasAScene |= next == Tool.FUNCTION;
        lab().setSnapping(from.isSnapping());
        // In Engines the switch is part of the scene, and so of its file.
        if (next != Tool.ENGINES) {
            setNumbers(from.state().cursor().numbers());
        }
    }

    public NumberKind numbers() {
        return lab().state().cursor().numbers();
    }

    public void setNumbers(NumberKind kind) {
        if (labTool == Tool.FUNCTION) {
            function.setNumbers(kind);
        } else {
            lab().goTo(lab().state().cursor().in(kind));
        }
    }

    /** The model of the tool in use, for panels that follow it. */
    public Model toolModel() {
        return switch (tool) {
            case ENGINES -> engines;
            case FUNCTION -> function;
            case MOVER -> mover();
            case HUNT -> hunt;
        };
    }

    /** What Play with it would run now. Empty if the tool has no function that can run. */
    public Optional<BorrowedTest> testToPlay() {
        return switch (tool) {
            case FUNCTION -> ownTest();
            case HUNT -> Optional.of(hunt.lend());
            case MOVER, ENGINES -> Optional.empty();
        };
    }

    /**
     * The learner's function, whichever tool is showing. Empty if it cannot run, and while its present text is still
     * being checked; listeners of {@link #function()} hear when that ends.
     */
    public Optional<BorrowedTest> ownTest() {
        return function.function()
                .map(own -> new BorrowedTest(
                        Message.of("function.title"),
                        own,
                        function.numbers(),
                        true,
                        function.finding()
                                        .filter(Finding.Failed.class::isInstance)
                                        .isPresent()
                                ? BorrowedTest.Flaw.KNOWN
                                : BorrowedTest.Flaw.NONE_KNOWN));
    }

    /** Puts a pair from a game on the stage, with the function that the game ran stopped at its fault. */
    public void showPair(BorrowedTest played, MoveHistory moves) {
        if (played.isLearners()) {
            use(Tool.FUNCTION);
            function.showPair(moves);
        } else {
            use(Tool.HUNT);
            hunt.showPair(moves);
        }
    }
}
