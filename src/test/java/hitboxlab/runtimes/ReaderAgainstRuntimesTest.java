package hitboxlab.runtimes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import hitboxlab.Checks;
import hitboxlab.check.Choices;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.syntax.FaultException;
import hitboxlab.steps.Listing;
import hitboxlab.text.Translator;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The reader must answer as the real runtimes did. */
class ReaderAgainstRuntimesTest {
    @TestFactory
    Stream<DynamicTest> theReaderAgreesWithTheRuntime() throws IOException {
        return RecordedCase.all().stream()
                .map(one -> dynamicTest(one.row().name(), () -> compare(one.row(), one.source())));
    }

    private static void compare(Recorded row, String source) {
        Answers real = row.answers();
        String about = "%s, %s on line %d. Its runtime: %s%n%s"
                .formatted(row.name(), row.slip(), row.slipLine(), real.text(), source);
        Answers read;
        try {
            read = answers(Checks.listing(source, row.language(), Choices.NONE));
        } catch (FaultException refusal) {
            assertThat(!real.compiles() || real.everThrows() || row.slip().usesUnknownName())
                    .withFailMessage(
                            "%sThe reader refused it: %s",
                            about, Translator.english().say(refusal.fault().reason()))
                    .isTrue();
            return;
        }
        assertThat(real.compiles() ? read.equals(real) : read.everThrows())
                .withFailMessage("%sThe reader: %s", about, read.text())
                .isTrue();
    }

    private static Answers answers(Listing listing) {
        StringBuilder letters = new StringBuilder();
        for (Scene scene : TrialScenes.ALL) {
            Trace trace = listing.answer(scene, NumberKind.EXACT);
            if (trace.fault().isPresent()) {
                letters.append(Answers.THROWS);
            } else {
                letters.append(trace.hit() ? Answers.HIT : Answers.MISS);
            }
        }
        return Answers.ran(letters.toString());
    }
}
