package hitboxlab.recording;

import hitboxlab.geometry.Rect;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;

/** One statement of a mover, one time that it ran. The wall is the one that the code last looked at, or -1. Only a condition can hold. */
public record FrameStep(Trace.Event event, Rect before, Rect after, int wall, boolean holds) {
    public SourceRange range() {
        return event.statement().range();
    }

    public boolean beginsARound() {
        return event.statement() instanceof Statement.While || event.statement() instanceof Statement.ForEach;
    }

    public boolean movesThePlayer() {
        return !before.equals(after);
    }
}
