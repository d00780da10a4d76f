package hitboxlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplainPushTest {
    private static List<String> explain(String r1) {
        return Outcome.of("explain", "", "--r1=" + r1, "--r2=0,0,10,10").lines();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        -8,1,10,10   | 2   | 9 | left   | -2, 0  | r1 hit the left side of r2, and goes 2 to the left.
        8.5,1,10,10  | 1.5 | 9 | right  | 1.5, 0 | r1 hit the right side of r2, and goes 1.5 to the right.
        1,-7,10,10   | 9   | 3 | top    | 0, -3  | r1 hit the top of r2, and goes 3 up.
        3,6,2,2      | 5   | 4 | bottom | 0, 4   | r1 hit the bottom of r2, and goes 4 down.
        2,11,-10,-10 | 2   | 9 | left   | -2, 0  | and goes 2 to the left.
        0,4,10,2     | 10  | 6 | top    | 0, -6  | the centers are level along y, so up and down are equally near. Here r1 goes 6 up.
        4,0,2,10     | 6   | 10 | left  | -6, 0  | left and right are equally near. Here r1 goes 6 to the left.
        7,7,10,10    | 3   | 3 | right  | 3, 0   | either way out will do. Taking x: r1 hit the right side
        """)
    void anOverlapEndsWithBothDepthsTheSideAndThePush(
            String r1, String x, String y, String side, String push, String sentence) {
        List<String> lines = explain(r1);
        assertThat(lines.subList(lines.size() - 6, lines.size() - 2))
                .containsExactly("depth x = " + x, "depth y = " + y, "side = " + side, "push = " + push);
        assertThat(lines.get(lines.size() - 1)).contains(sentence);
    }

    @ParameterizedTest
    @ValueSource(strings = {"10,0,10,10", "11,0,10,10"})
    void withNoOverlapThereIsNoPush(String r1) {
        assertThat(explain(r1)).isNotEmpty().noneMatch(line -> line.startsWith("depth") || line.startsWith("push"));
    }
}
