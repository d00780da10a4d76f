package hitboxlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter errors = new StringWriter();

    private String input = "";

    private int run(String... args) {
        return Cli.run(
                args,
                new Console(
                        new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                        new PrintWriter(out),
                        new PrintWriter(errors)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --r1    | 1,2,3       | must be four numbers
            --r1    | 1,2,x,4     | "x" is not a number
            --r2    | 1,2,3,1e10  | -1000000000 to 1000000000
            --theme | pink        | light, dark
            """)
    void aBadValueGetsOneLineAndStatusTwo(String option, String value, String cause) {
        assertThat(run(option, value)).isEqualTo(2);
        assertThat(errors.toString()).hasLineCount(1).contains(option, cause);
    }

    @Test
    void noDisplayGetsOneLineAndStatusTwo() {
        assertThat(run("--r1", "-1,-2,3,4")).isEqualTo(2);
        assertThat(errors.toString()).hasLineCount(1).contains("no display");
    }

    @Test
    void helpAndVersionNeedNoDisplay() {
        assertThat(run("--help")).isZero();
        assertThat(run("--version")).isZero();
        assertThat(out.toString()).contains("--r1", "top-left corner", "Hitbox Lab ");
    }

    @Test
    void explainBeginsWithItsThreeLines() {
        input = "{x: 8, y: 1, w: 8, h: 6}\n<rect(16, 4, 12, 8)>";
        assertThat(run("explain", "-")).isZero();
        assertThat(out.toString())
                .startsWith("r1 = 8, 1, 8, 6\nr2 = 16, 4, 12, 8\nstate = touching\n")
                .contains("abs(-10) < 10 → false", "skipped");
    }

    @Test
    void verifyGivesEachOutcomeItsStatus() {
        input = "a.right >= b.left && a.left <= b.right && a.bottom >= b.top && a.top <= b.bottom";
        assertThat(run("verify", "-")).isZero();
        assertThat(out.toString()).startsWith("passed: touching is a hit\n");
        out.getBuffer().setLength(0);
        input = "a.right > b.left";
        assertThat(run("verify", "-")).isEqualTo(1);
        assertThat(out.toString())
                .matches("(?s)failed: [^\\n]+\\nr1 = [^\\n]+\\nr2 = [^\\n]+\\nstate = apart\\n1\\. .*");
        input = "a.x < b.x)";
        assertThat(run("verify", "-")).isEqualTo(2);
        assertThat(errors.toString()).hasLineCount(1).contains("line 1, column 10");
    }
}
