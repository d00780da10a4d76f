package hitboxlab.check;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.check.recognize.PastedTest;
import hitboxlab.geometry.Axis;
import hitboxlab.steps.Listing;
import hitboxlab.steps.Names;
import hitboxlab.text.Translator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A picture calls a measurement by a name of the code only if that name holds it. */
class PictureNamesTest {
    private static final String CENTERS = "var vx = r1.centerX - r2.centerX;\n";

    private static List<String> labels(Listing listing) {
        Names names = listing.names();
        return Stream.of(names.offset(Axis.X), names.distance(Axis.X), names.combined(Axis.X))
                .map(Translator.english()::say)
                .toList();
    }

    private static Listing test(String start, String distance) {
        return PastedTest.own(start + "var reach = (r1.width + r2.width) / 2;\nreturn " + distance
                        + " < reach && r1.top < r2.bottom && r1.bottom > r2.top;")
                .recognized();
    }

    @Test
    void aNameThatHoldsTheMeasurementIsUsed() {
        assertThat(labels(test(CENTERS, "Math.abs(vx)"))).startsWith("vx").endsWith("reach");
    }

    @Test
    void aNameThatIsGivenAnotherValueIsNotUsed() {
        assertThat(labels(test(CENTERS + "vx = Math.abs(vx);\n", "vx")))
                .containsExactly("center offset", "center distance", "reach");
    }

    @ParameterizedTest
    @CsvSource({
        "NO_ABS, vx, reachX",
        "CENTER_FOR_CORNER, center offset, reachX",
        "INT_HALVES, vx, both half-widths",
        "CORNERS, center offset, both half-widths"
    })
    void theHuntsBugsFollowTheSameRule(Mistake mistake, String offset, String combined) {
        assertThat(labels(mistake.listing())).startsWith(offset).endsWith(combined);
    }
}
