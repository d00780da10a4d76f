package hitboxlab.tools;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SkippedWindowTestsTest {
    @Test
    void warnsOnlyWhenSomeWereSkipped() {
        assertThat(SkippedWindowTests.warning("<completed>130</completed><skipped>128</skipped>"))
                .contains("128 OF 130");
        assertThat(SkippedWindowTests.warning("<completed>130</completed><skipped>0</skipped>"))
                .isEmpty();
    }
}
