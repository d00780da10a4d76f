package hitboxlab.check;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.text.Translator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Functions that never give their answer. */
class UnfinishedAnswerTest {
    private static final String ANSWER =
            "return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;";

    private static Report check(String source) {
        return Checks.function(source, Choices.NONE, NumberKind.EXACT);
    }

    private static Report after(String line) {
        return check("function hit(a, b) {\n" + line + "\n" + ANSWER + "\n}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let i = 0; while (i < 10) { }",
                "let i = 0; while (i < 10) { console.log(i); }",
                "for (let i = 0; i < 10; i--) { }",
                "while (a.x < b.x) { }",
                "while (true) { }"
            })
    void aLoopThatNeverEndsIsNamed(String loop) {
        Finding finding = after(loop).finding();
        assertThat(finding).isNotInstanceOf(Finding.Passed.class);
        assertThat(Translator.english().inFull(finding.sentences())).contains("line 2", "never end");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"for (let i = 0; i < 3; i++) { console.log(i); }", "while (queue.length > 0) { queue.pop(); }"})
    void aLoopThatEndsDoesNoHarm(String loop) {
        assertThat(after(loop).finding()).isInstanceOf(Finding.Passed.class);
    }

    @Test
    void aThrowIsNotRepairedByHidingIt() {
        Report report = after("if (a.x > 4 && a.w == 8) throw new Error();");
        assertThat(report.finding()).isInstanceOf(Finding.Failed.class);
        assertThat(report.repair()).isEmpty();
    }

    @Test
    void aMissingLastReturnIsAdded() {
        String source = """
                def hit(a, b):
                    if a.x + a.w <= b.x or b.x + b.w <= a.x:
                        return False
                    if a.y + a.h <= b.y or b.y + b.h <= a.y:
                        return False
                """;
        assertThat(check(source).repair().orElseThrow().edit().appliedTo(source))
                .isEqualTo(source + "    return True\n");
    }
}
