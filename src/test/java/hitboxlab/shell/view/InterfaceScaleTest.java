package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterfaceScaleTest {
    @ParameterizedTest
    @CsvSource({"1024,700,1", "1280,720,1", "1920,1080,1", "3840,2160,1", "960,540,2", "1920,1080,2", "1280,672,1.5"})
    void theWindowOpensInsideTheScreenWithRoomForEverything(int width, int height, double density) {
        Rectangle screen = new Rectangle(0, 0, width, height);
        Rectangle window = InterfaceScale.openingBounds(screen);
        float zoom = InterfaceScale.forWindow(window.getSize(), density);
        assertThat(screen.contains(window)).isTrue();
        assertThat(window.width / zoom).isGreaterThan(1000);
        assertThat(window.height / zoom).isGreaterThan(650);
        assertThat(zoom * density).isGreaterThanOrEqualTo(1);
    }
}
