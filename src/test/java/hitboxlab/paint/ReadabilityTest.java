package hitboxlab.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadabilityTest {
    @ParameterizedTest
    @EnumSource(Theme.class)
    void everyTextColorHasAContrastOfFourAndAHalfOnEveryBackground(Theme theme) {
        Palette p = Palette.of(theme);
        for (Color text :
                List.of(p.ink(), p.muted(), p.r1(), p.r2(), p.apart(), p.touching(), p.overlapping(), p.error())) {
            for (Color ground : List.of(
                    p.card(),
                    p.page(),
                    p.lit(),
                    p.tint(text),
                    p.tint(p.r1()),
                    p.tint(p.r2()),
                    p.tint(p.overlapping()))) {
                assertThat(contrast(text, ground)).as("%s on %s", text, ground).isGreaterThanOrEqualTo(4.5);
            }
        }
    }

    @Test
    void theMeasureIsWcags() {
        assertThat(contrast(new Color(0x767676), Color.WHITE)).isBetween(4.53, 4.55);
    }

    private static double contrast(Color a, Color b) {
        return (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);
    }

    private static double luminance(Color color) {
        return 0.2126 * linear(color.getRed()) + 0.7152 * linear(color.getGreen()) + 0.0722 * linear(color.getBlue());
    }

    private static double linear(int channel) {
        double c = channel / 255.0;
        return c <= 0.04045 ? c / 12.92 : Math.pow((c + 0.055) / 1.055, 2.4);
    }

    @Test
    void chineseFillsItsLinesWhateverItsWords() {
        assertThat(LineBreaks.wrap("好，饕餮魑魅魍魎齟齬", 6, String::length)).containsExactly("好，饕餮魑魅", "魍魎齟齬");
    }

    @Test
    void noWidthStrandsChinesePunctuationOrSplitsAName() {
        String text = "两个矩形，比较（vx）之值。「中心」、『半宽』；对吗？对！如《书》所说：“r1 在左”……";
        for (int width = 5; width < 30; width++) {
            assertThat(LineBreaks.wrap(text, width, String::length))
                    .as("at width %d", width)
                    .noneMatch(line -> line.matches("[，。、；：？！）」』》”…].*|.*[（「『《“]"))
                    .anyMatch(line -> line.contains("（vx）"));
        }
    }

    @Test
    void noWidthSplitsAPairOrStrandsAResult() {
        for (int width = 10; width < 40; width++) {
            assertThat(LineBreaks.wrap("It moved by (0, -4), and then 6 - 3 = 3.", width, String::length))
                    .anyMatch(line -> line.contains("(0, -4)"))
                    .anyMatch(line -> line.contains("6 - 3 = 3."));
        }
    }
}
