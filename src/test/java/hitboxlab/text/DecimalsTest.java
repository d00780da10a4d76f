package hitboxlab.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            100.00 | 100
            -0     | 0
            .25    | 0.25
            1e3    | 1000
            +7.    | 7
            −3.5   | -3.5
            –2.5   | -2.5
            —2     | -2
            ‑2     | -2
            1e–2   | 0.01
            －１２．５ | -12.5
            3。5    | 3.5
            """)
    void readsWhatPeopleTypeAndPrintsItPlainly(String typed, String plain) throws BadInput {
        assertThat(Decimals.plain(Decimals.parse(typed))).isEqualTo(plain);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' '          | empty
            abc          | unreadable
            1,5          | unreadable
            NaN          | unreadable
            2²           | unreadable
            1000000000.1 | large
            -1e999999999 | large
            1e-41        | places
            1e-999999999 | places
            """)
    void refusesTheRestByCause(String typed, String cause) {
        assertThatThrownBy(() -> Decimals.parse(typed))
                .isInstanceOf(BadInput.class)
                .hasMessage("error.number." + cause);
    }

    @Test
    void aLongFractionIsShortenedAndNeverRounded() {
        assertThat(Decimals.brief(new BigDecimal("0.99999999999999999991"))).isEqualTo("0.99999…91");
        assertThat(Decimals.brief(new BigDecimal("-1000000000.5"))).isEqualTo("-1000000000.5");
    }
}
