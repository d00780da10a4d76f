package hitboxlab.steps;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.check.Choices;
import hitboxlab.check.Finding;
import hitboxlab.check.Report;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.TrialScenes;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WholeFunctionTest {
    /** Odd sizes, tenths that touch, a negative size, and more digits than a float holds. */
    private static final List<String> AWKWARD_SCENES = List.of(
            "0 0 3 5 3 1 7 9",
            "0.1 0.1 0.2 0.7 0.3 0.2 0.6 0.1",
            "5 5 -3 4 3 6 4 2",
            "99999.001 0 0.003 1 99999.004 0 1 1");

    static Stream<Arguments> all() {
        return Stream.of(HitTest.values())
                .flatMap(test -> Stream.of(CodeLanguage.values()).map(language -> Arguments.of(test, language)));
    }

    @ParameterizedTest
    @MethodSource("all")
    void passesVerifyInItsLanguage(HitTest test, CodeLanguage language) {
        assertPasses(test, language, Choices.NONE.in(language));
    }

    @ParameterizedTest
    @MethodSource("all")
    void passesVerifyWithItsLanguageGuessed(HitTest test, CodeLanguage language) {
        assertPasses(test, language, Choices.NONE);
    }

    private static void assertPasses(HitTest test, CodeLanguage language, Choices choices) {
        Report report = Checks.function(WholeFunction.of(test, language).text(), choices, NumberKind.EXACT);
        assertThat(report.finding())
                .isInstanceOfSatisfying(
                        Finding.Passed.class,
                        passed -> assertThat(passed.touchingHits()).isEqualTo(test == HitTest.EDGE));
    }

    @ParameterizedTest
    @MethodSource("all")
    void holdsTheLinesThatAreShownAndNoTags(HitTest test, CodeLanguage language) {
        String text = WholeFunction.of(test, language).text();
        assertThat(text).doesNotContain("//#").contains(" " + test.function(language) + "(");
        assertThat(text.lines().map(String::strip))
                .containsSequence(test.listing(language).lines().stream()
                        .map(String::strip)
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("all")
    void everyStepHasTheUsualValueMarksAndSentence(HitTest test, CodeLanguage language) {
        StepCursor usual = StepCursor.start(test);
        assertThat(usual.shownIn(language).count()).isEqualTo(usual.count());
        List<Scene> scenes = new ArrayList<>(TrialScenes.quick());
        AWKWARD_SCENES.forEach(numbers -> scenes.add(
                Scene.of(Stream.of(numbers.split(" ", -1)).map(BigDecimal::new).toList())));
        for (Scene scene : scenes) {
            for (int number = 1; number <= usual.count(); number++) {
                assertThat(told(Walk.of(scene, usual.at(number).shownIn(language))))
                        .as("step %d of %s", number, scene)
                        .isEqualTo(told(Walk.of(scene, usual.at(number))));
            }
        }
    }

    private static List<Object> told(Walk step) {
        return List.of(
                step.result().map(value -> value.text(Decimals::plain)),
                step.highlight(),
                step.title(),
                step.sentence(),
                step.conclusion());
    }

    @ParameterizedTest
    @MethodSource("all")
    void aComparisonIsShownWithoutTheRestOfItsLine(HitTest test, CodeLanguage language) {
        assertThat(StepCursor.start(test).shownIn(language).firstComparison().expression())
                .isEqualTo(
                        test == HitTest.EDGE
                                ? "right1 >= left2"
                                : language.mathFunction("abs") + "(vx) < combinedHalfWidths");
    }
}
