package hitboxlab.lesson.model;

import hitboxlab.code.HitTest;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import java.util.List;

/** Something to predict about a scene. The choices are worked out from the scene, so dragging changes them. */
public enum Question {
    OVERLAP,
    CENTER,
    COMBINED,
    DISTANCE,
    VX,
    VY,
    CASE,
    /** For before y has been introduced. */
    CASE_ALONG_X,
    CENTER_TEST,
    EDGE_TEST,
    WITHOUT_ABS,
    Y_RUNS;

    public List<Choice> choices(Scene scene) {
        return switch (this) {
            case CENTER -> NumberChoices.center(scene);
            case COMBINED -> NumberChoices.combined(scene);
            case DISTANCE -> NumberChoices.distance(scene);
            case VX -> NumberChoices.offset(scene, Axis.X);
            case VY -> NumberChoices.offset(scene, Axis.Y);
            case OVERLAP -> VerdictChoices.overlap(scene);
            case CASE -> VerdictChoices.cases(scene, false);
            case CASE_ALONG_X -> VerdictChoices.cases(scene, true);
            case CENTER_TEST -> VerdictChoices.test(scene, HitTest.CENTER);
            case EDGE_TEST -> VerdictChoices.test(scene, HitTest.EDGE);
            case WITHOUT_ABS -> VerdictChoices.withoutAbs(scene);
            case Y_RUNS -> VerdictChoices.yRuns(scene);
        };
    }
}
