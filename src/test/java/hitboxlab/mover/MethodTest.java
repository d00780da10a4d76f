package hitboxlab.mover;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.code.bind.Choices;
import hitboxlab.mover.course.CourseResult;
import hitboxlab.mover.course.Symptom;
import hitboxlab.mover.replay.Checklist;
import hitboxlab.mover.replay.Method;
import hitboxlab.mycode.check.MoveVerifier;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MethodTest {
    @ParameterizedTest
    @EnumSource
    void itsChecklistIsWhatTheCourseFindsInItsCopy(Method method) {
        CourseResult result =
                MoveVerifier.check(method.source(), Choices.NONE).result().orElseThrow();
        assertThat(method.read().checklist()).isEqualTo(new Checklist(result.failures(), result.notes()));
    }

    @Test
    void aFailureThatCouldHideOthersLeavesNothingTicked() {
        assertThat(new Checklist(List.of(Symptom.THROUGH), List.of()).rows())
                .extracting(Checklist.Row::mark)
                .containsExactly(Checklist.Mark.FAILED);
    }
}
