package hitboxlab.lab.paint;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Scenes;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Marks;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Pictures;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import java.awt.image.BufferedImage;
import java.io.StringWriter;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.batik.svggen.SVGGraphics2D;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabelRoomTest {
    @ParameterizedTest
    @ValueSource(strings = {"5,4,6,8", "27,4,6,8", "5,20,6,8", "27,20,6,8"})
    void acrossACornerNoLabelCoversTheUprightBracket(String r1) {
        for (int size = 560; size <= 960; size += 50) {
            assertBracketIsWhole(Scenes.scene(r1, "13,14,12,4"), new Box(0, 0, size, size));
        }
    }

    private static void assertBracketIsWhole(Scene scene, Box area) {
        Marks marks = Marks.of(HitTest.CENTER, Highlight.NONE);
        Viewport view = Viewport.showing(List.of(Scenes.scene("5,4,6,8", "27,20,6,8")), StagePainter.room(area, marks));
        BufferedImage picture = Pictures.of(area, pen -> StagePainter.paint(pen, area, scene, view, marks));
        Box gap = view.box(scene.along(Axis.X).middle(), scene.along(Axis.Y).middle());
        int x = (int) Math.round(scene.along(Axis.X).side() < 0 ? gap.right() : gap.x());
        for (int y = (int) gap.y() + 4; y < gap.bottom() - 4; y++) {
            assertThat(picture.getRGB(x, y))
                    .as("the bracket at y = %d", y)
                    .isEqualTo(Pictures.LOOK.colors().apart().getRGB());
        }
    }

    @ParameterizedTest
    @CsvSource({"28,12,12,0", "4,12,-12,0", "16,21,0,9", "16,3,0,-9", "25,12,9,0", "16,12,0,0"})
    void theMapNamesItsDotWhereverItIs(int x, int y, int vx, int vy) throws Exception {
        Box area = new Box(0, 0, 345, 205);
        Scene scene = Scenes.scene(x + "," + y + ",6,8", "13,14,12,4");
        SVGGraphics2D g = new SVGGraphics2D(
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument());
        MapPainter.paint(
                new Pen(g, Pictures.LOOK), area, scene, MapPainter.fit(area, scene), Highlight.NONE, List.of());
        StringWriter svg = new StringWriter();
        g.stream(svg);
        assertThat(svg.toString()).contains("(" + vx + ", " + vy + ")");
    }
}
