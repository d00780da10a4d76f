package hitboxlab.geometry;

import static hitboxlab.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Oracle;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,4,2,2 | 10,0,4,10 | 30 | 0  | 0.266666667
            0,0,1,1 | 2,6,1,1   | 10 | 10 |
            0,0,2,2 | 5,2,4,4   | 10 | 0  |
            0,0,2,2 | 5,0,4,4   | 3  | 0  |
            0,0,2,2 | 1,1,4,4   | 0  | 0  | 0
            0,0,2,2 | 2,0,4,4   | 1  | 0  | 0
            0,0,2,2 | 2,0,4,4   | -1 | 0  |
            """)
    void knownMoves(String r1, String r2, BigDecimal dx, BigDecimal dy, String time) {
        assertThat(Sweep.firstOverlap(scene(r1, r2), dx, dy).map(Decimals::plain))
                .isEqualTo(Optional.ofNullable(time));
    }

    @Provide
    Arbitrary<List<Integer>> numbers() {
        return Arbitraries.integers().between(-4, 4).list().ofSize(8);
    }

    /** Edges meet only at multiples of 1 / (dx dy), so looking between every two of those misses nothing. */
    @Property(seed = "10", tries = 1500)
    void agreesWithLookingAtEveryMoment(
            @ForAll("numbers") List<Integer> n,
            @ForAll @IntRange(min = -9, max = 9) int dx,
            @ForAll @IntRange(min = -9, max = 9) int dy) {
        long slices = Math.max(1, Math.abs(dx)) * (long) Math.max(1, Math.abs(dy));
        long scale = 2 * slices;
        Rect still = Rect.of(n.get(4) * scale, n.get(5) * scale, n.get(6) * scale, n.get(7) * scale);
        Optional<BigDecimal> expected = Optional.empty();
        for (long slice = slices - 1; slice >= 0; slice--) {
            long time = 2 * slice + 1;
            Rect moving = Rect.of(
                    n.get(0) * scale + dx * time, n.get(1) * scale + dy * time, n.get(2) * scale, n.get(3) * scale);
            if (Oracle.contact(new Scene(moving, still)) == Contact.OVERLAPPING) {
                expected = Optional.of(
                        BigDecimal.valueOf(slice).divide(BigDecimal.valueOf(slices), 9, RoundingMode.HALF_UP));
            }
        }
        Scene start = new Scene(
                Rect.of(n.get(0), n.get(1), n.get(2), n.get(3)), Rect.of(n.get(4), n.get(5), n.get(6), n.get(7)));
        assertThat(Sweep.firstOverlap(start, BigDecimal.valueOf(dx), BigDecimal.valueOf(dy)))
                .isEqualTo(expected);
    }
}
