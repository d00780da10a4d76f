package hitboxlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter errors = new StringWriter();

    private int run(String... args) {
        return Cli.run(args, new PrintWriter(out), new PrintWriter(errors));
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
}
