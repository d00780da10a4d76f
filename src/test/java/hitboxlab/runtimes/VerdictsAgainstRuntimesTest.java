package hitboxlab.runtimes;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.check.Choices;
import hitboxlab.check.Finding;
import hitboxlab.check.Report;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.Listing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The whole check, on the cases whose answers the real runtimes gave. It prints the share of slips that it repairs. */
class VerdictsAgainstRuntimesTest {
    @Test
    void correctCodePassesAndNineInTenSlipsAreRepaired() throws IOException {
        List<String> wrongVerdicts = new ArrayList<>();
        int slips = 0;
        int repaired = 0;
        for (RecordedCase one : RecordedCase.all()) {
            Recorded row = one.row();
            Report report = Checks.function(one.source(), Choices.NONE.in(row.language()), NumberKind.EXACT);
            boolean passed = report.finding() instanceof Finding.Passed;
            boolean seemsRight =
                    row.answers().compiles() && row.answers().letters().equals(row.correctLetters());
            // Forty scenes can miss a slip, and a slip can turn one right rule for touching into the other.
            if (row.slip() == Slip.NONE ? !passed : passed && !seemsRight && !onlyTouchingDiffers(row)) {
                wrongVerdicts.add(row.name());
            }
            if (row.slip() == Slip.NONE && passed) {
                assertRecognized(report, one);
            }
            if (row.answers().compiles() && !seemsRight && !passed) {
                slips++;
                repaired += report.repair().isPresent() ? 1 : 0;
            }
        }
        System.out.printf("Repaired %d of %d slips that compile.%n", repaired, slips);
        assertThat(wrongVerdicts).isEmpty();
        assertThat(repaired).isPositive().isGreaterThanOrEqualTo(slips * 9 / 10);
    }

    private static boolean onlyTouchingDiffers(Recorded row) {
        String letters = row.answers().letters();
        return row.answers().compiles()
                && IntStream.range(0, letters.length())
                        .filter(i -> TrialScenes.ALL.get(i).contact() != Contact.TOUCHING)
                        .allMatch(i -> letters.charAt(i) == row.correctLetters().charAt(i))
                && IntStream.range(0, letters.length())
                                .filter(i -> TrialScenes.ALL.get(i).contact() == Contact.TOUCHING)
                                .map(letters::charAt)
                                .distinct()
                                .count()
                        == 1;
    }

    /** In right code both axes are seen to be tested, and nothing is said to be out of place. */
    private static void assertRecognized(Report report, RecordedCase one) {
        Listing listing = report.recognized().listing().orElseThrow();
        List<Integer> stops =
                IntStream.rangeClosed(1, listing.stops().size()).boxed().toList();
        assertThat(stops.stream()
                        .map(listing::highlight)
                        .filter(Highlight::isComparison)
                        .map(Highlight::axis))
                .as(one.source())
                .contains(Axis.X, Axis.Y);
        assertThat(stops).as(one.source()).noneMatch(listing::strays);
    }
}
