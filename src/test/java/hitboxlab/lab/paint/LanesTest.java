package hitboxlab.lab.paint;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.view.Camera;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pictures;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import java.awt.image.BufferedImage;
import java.util.EnumSet;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wherever r1 is dragged, no bar, arrow or measurement lies over a rectangle. */
class LanesTest {
    @ParameterizedTest
    @CsvSource({"CENTER,536,384", "EDGE,536,384", "CENTER,472,550", "EDGE,472,550", "CENTER,388,316"})
    void measurementsKeepOffBothRectangles(HitTest test, int width, int height) {
        Box area = new Box(0, 0, width, height);
        Marks bare = new Marks(EnumSet.of(Mark.RULERS), EnumSet.allOf(Axis.class), Highlight.NONE);
        Marks measured = test == HitTest.EDGE
                ? bare.with(Mark.EDGES)
                : bare.with(Mark.HALVES).with(Mark.DISTANCE).with(Mark.SIGN);
        Camera camera = new Camera();
        camera.leaveRoomAllRound();
        camera.follow(ExampleScene.FIRST, area, bare);
        Viewport view = camera.view();
        for (int x = 4; x <= 28; x += 3) {
            for (int y = 2; y <= 22; y += 4) {
                Scene scene = ExampleScene.FIRST.with(Which.R1, Rect.of(x, y, 6, 8));
                BufferedImage without = Pictures.of(area, pen -> StagePainter.paint(pen, area, scene, view, bare));
                BufferedImage with = Pictures.of(area, pen -> StagePainter.paint(pen, area, scene, view, measured));
                for (Which which : Which.values()) {
                    assertThat(hasBlockOfChange(
                                    without,
                                    with,
                                    view.box(scene.get(which)).clippedTo(StagePainter.field(area, bare))))
                            .as("something is drawn over %s in %s", which, scene)
                            .isFalse();
                }
            }
        }
    }

    /** The dashed guides, which do cross the rectangles, are too thin to change a block of 4 by 4 pixels. */
    private static boolean hasBlockOfChange(BufferedImage before, BufferedImage after, Box box) {
        for (int x = (int) box.x(); x + 4 < box.right(); x += 2) {
            for (int y = (int) box.y(); y + 4 < box.bottom(); y += 2) {
                int[] old = before.getRGB(x, y, 4, 4, null, 0, 4);
                int[] now = after.getRGB(x, y, 4, 4, null, 0, 4);
                if (IntStream.range(0, old.length).allMatch(i -> old[i] != now[i])) {
                    return true;
                }
            }
        }
        return false;
    }
}
