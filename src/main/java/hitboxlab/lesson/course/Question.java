package hitboxlab.lesson.course;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Mark;
import hitboxlab.lesson.course.PageLayout.Feature;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The questions that need nothing but a scene. */
public enum Question implements Quiz {
    OVERLAP,
    CENTER,
    COMBINED,
    DISTANCE,
    VX,
    VY,
    CASE,
    CENTER_TEST,
    EDGE_TEST,
    WITHOUT_ABS,
    Y_RUNS,
    PUSH,
    CASE_ALONG_X,
    CENTER_TEST_ALONG_X;

    /** Those that a lesson may name. The other two are what these become on a page that has only x. */
    public static List<Question> named() {
        return Stream.of(values())
                .filter(each -> each != CASE_ALONG_X && each != CENTER_TEST_ALONG_X)
                .toList();
    }

    public Question alongX() {
        return switch (this) {
            case CASE -> CASE_ALONG_X;
            case CENTER_TEST -> CENTER_TEST_ALONG_X;
            default -> this;
        };
    }

    @Override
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
            case CENTER_TEST_ALONG_X -> VerdictChoices.centerTestAlongX(scene);
            case EDGE_TEST -> VerdictChoices.test(scene, HitTest.EDGE);
            case WITHOUT_ABS -> VerdictChoices.withoutAbs(scene);
            case Y_RUNS -> VerdictChoices.yRuns(scene);
            case PUSH -> PushChoices.of(scene);
        };
    }

    @Override
    public Message text() {
        return Message.of("question." + Message.slug(this));
    }

    @Override
    public Set<Mark> tellingMarks() {
        return switch (this) {
            case CENTER -> Set.of(Mark.CENTERS);
            case COMBINED -> Set.of(Mark.HALVES, Mark.DISTANCE);
            case DISTANCE, VX, VY -> Set.of(Mark.DISTANCE);
            default -> Set.of();
        };
    }

    /** A question about a signed number is answered with a signed arrow. */
    @Override
    public PageLayout revealed(PageLayout open) {
        PageLayout staged = open.without(Set.of(), Set.of(Feature.TABLE));
        PageLayout judged = staged.and(Mark.CONTACT).with(Feature.VERDICT);
        return switch (this) {
            case OVERLAP -> staged.and(Mark.CONTACT);
            case CENTER -> staged.and(Mark.CENTERS);
            case COMBINED -> staged.and(Mark.CENTERS, Mark.HALVES);
            case DISTANCE -> staged.and(Mark.CENTERS, Mark.DISTANCE);
            case VX, VY -> staged.and(Mark.CENTERS, Mark.DISTANCE, Mark.SIGN);
            case WITHOUT_ABS -> judged.and(Mark.CENTERS, Mark.HALVES, Mark.DISTANCE, Mark.SIGN);
            case EDGE_TEST -> judged.and(Mark.EDGES);
            case PUSH -> staged.and(Mark.CONTACT, Mark.PUSH);
            case CASE, CASE_ALONG_X, CENTER_TEST, CENTER_TEST_ALONG_X, Y_RUNS ->
                judged.and(Mark.CENTERS, Mark.HALVES, Mark.DISTANCE);
        };
    }
}
