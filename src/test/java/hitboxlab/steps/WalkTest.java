package hitboxlab.steps;

import static hitboxlab.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.Scenes;
import hitboxlab.check.Choices;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Verdict;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class WalkTest {
    private static final Translator WORDS = Translator.english();
    private static final Scene TOUCHING = scene("7,1,8,10", "15,7,12,4");

    private static Walk step(Scene scene, HitTest test, int number) {
        return Walk.of(scene, StepCursor.start(test).at(number));
    }

    private static String working(Scene scene, HitTest test, int number) {
        return WORDS.say(step(scene, test, number).working()).replace('\u00a0', ' ');
    }

    @Test
    void theWorkingHasTheNumbersFilledIn() {
        assertThat(working(TOUCHING, HitTest.CENTER, 1)).isEqualTo("7 + 8 / 2 → 11");
        assertThat(working(TOUCHING, HitTest.CENTER, 13)).isEqualTo("abs(-10) < 10 → false");
        assertThat(working(TOUCHING, HitTest.EDGE, 1)).isEqualTo("7");
        assertThat(working(TOUCHING, HitTest.EDGE, 9)).isEqualTo("15 >= 15 → true");
        assertThat(working(scene("0,0,2,2", "-9,0,2,2"), HitTest.CENTER, 9)).isEqualTo("1 - (-8) → 9");
    }

    @Test
    void yIsSkippedWhenXFails() {
        Walk step = step(TOUCHING, HitTest.CENTER, 14);
        assertThat(step.result()).isEmpty();
        assertThat(step.highlight()).isEqualTo(Highlight.NONE);
        assertThat(WORDS.say(step.description())).startsWith("Step 14 of 14").contains("does not run");
    }

    @Test
    void theEdgeTestEvaluatesAllFourComparisonsEvenAfterOneFails() {
        for (int number = 9; number <= 12; number++) {
            assertThat(step(ExampleScene.START, HitTest.EDGE, number).result()).isPresent();
        }
    }

    @Provide
    Arbitrary<Scene> crowded() {
        return Scenes.crowded();
    }

    @Property(seed = "4", tries = 400)
    void everyStepOfEverySceneHasWords(@ForAll("crowded") Scene scene) {
        for (HitTest test : HitTest.values()) {
            for (int number = 1; number <= StepCursor.start(test).count(); number++) {
                Walk step = step(scene, test, number);
                assertThat(WORDS.say(step.title()) + WORDS.say(step.description()))
                        .doesNotContain("{");
            }
        }
        assertThat(WORDS.say(Verdict.of(scene).details())).doesNotContain("{");
    }

    @Test
    void theVerdictSaysWhyTheTestsDiffer() {
        assertThat(WORDS.say(Verdict.of(TOUCHING).reason())).contains("10 < 10 is false");
        assertThat(WORDS.say(Verdict.of(scene("20,0,-10,10", "12,0,6,10")).reason()))
                .contains("negative size");
    }

    @Test
    void aLineWhoseConditionRunsIsNotShownAsSkipped() {
        Listing early = Checks.listing(
                "if (a.right <= b.left) return false;\nif (b.right <= a.left) return false;\nreturn true;",
                CodeLanguage.JAVASCRIPT,
                Choices.NONE);
        StepCursor first = StepCursor.start(early, NumberKind.EXACT);
        for (StepCursor cursor : List.of(first, first.last())) {
            List<ListingLine> lines =
                    Walk.of(ExampleScene.CROSS.scene(), cursor).lines();
            assertThat(lines).noneMatch(ListingLine::isSkipped);
            assertThat(lines.get(0).value()).isEqualTo(Message.of("verbatim", "false"));
        }
        assertThat(Walk.of(ExampleScene.FIRST, first.last()).lines())
                .map(ListingLine::isSkipped)
                .containsExactly(false, true, true);
    }
}
