package hitboxlab.explore;

import hitboxlab.lab.model.Lab;
import hitboxlab.state.Model;

/** Explore's lab, and what Explore alone adds to a lab. Listeners hear when the answer is hidden or revealed. */
public final class ExploreModel extends Model {
    private final Lab lab;
    private final boolean firstRun;
    private boolean concealed;

    public ExploreModel(Lab lab, boolean firstRun) {
        this.lab = lab;
        this.firstRun = firstRun;
    }

    public Lab lab() {
        return lab;
    }

    /** Whether the user has yet to move a rectangle, in this run or an earlier one. */
    public boolean needsHint() {
        return firstRun && lab.isUntouched();
    }

    /** Whether the teacher has hidden the verdict and the numbers while presenting, to let the class predict. */
    public boolean isConcealed() {
        return concealed;
    }

    public void toggleConcealed() {
        concealed = !concealed;
        changed();
    }
}
