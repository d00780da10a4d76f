package hitboxlab.check.mover;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.check.Checker;
import hitboxlab.check.Choices;
import hitboxlab.check.Report;
import hitboxlab.check.Request;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** runtimes.MoverRuntimes holds every frame of these movers to their real runtimes. */
class WrittenMoversTest {
    static List<WrittenMover> movers() throws IOException {
        return WrittenMover.all();
    }

    @ParameterizedTest
    @MethodSource("movers")
    void getsItsVerdict(WrittenMover mover) {
        assertThat(verdict(mover.check())).isEqualTo(mover.tags().get("expect"));
    }

    @ParameterizedTest
    @MethodSource("movers")
    void getsTheSameVerdictAsAPaste(WrittenMover mover) {
        assertThat(Checker.subjectOf(mover.source(), Choices.NONE)).isEqualTo(Request.Subject.MOVER);
        assertThat(verdict(Checks.mover(mover.source(), Choices.NONE)))
                .isEqualTo(mover.tags().get("expect"));
    }

    @Test
    void everyLanguageHasOneThatPassesAndOneThatFails() throws IOException {
        for (CodeLanguage language : CodeLanguage.values()) {
            assertThat(movers().stream()
                            .filter(mover -> mover.language() == language)
                            .map(mover -> mover.tags().get("expect").equals("passed")))
                    .as(language.title())
                    .contains(true, false);
        }
    }

    @Test
    void aSlipOfOneNameIsRepaired() throws IOException {
        List<WrittenMover> slips = movers().stream()
                .filter(mover -> mover.tags().containsKey("repair"))
                .toList();
        assertThat(slips).isNotEmpty().allSatisfy(mover -> {
            String repaired = mover.check().repair().orElseThrow().edit().appliedTo(mover.source());
            assertThat(repaired).contains(mover.tags().get("repair"));
            assertThat(verdict(Checks.mover(repaired, Choices.NONE))).isEqualTo("passed");
        });
    }

    static String verdict(Report report) {
        return report.course()
                .map(course -> course.failure().map(Message::slug).orElse("passed"))
                .orElseGet(() -> "declined: "
                        + Translator.english().inFull(report.finding().sentences()));
    }
}
