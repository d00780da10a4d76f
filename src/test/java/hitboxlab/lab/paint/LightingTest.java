package hitboxlab.lab.paint;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Scenes;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Marks;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pictures;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.StepCursor;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LightingTest {
    private static final Box AREA = new Box(0, 0, 820, 330);

    @ParameterizedTest
    @EnumSource(HitTest.class)
    void everyStepLightsMarksOfItsOwnOnTheStage(HitTest test) {
        Scene scene = Scenes.scene("10,1,8,9", "15,7,12,4");
        Viewport view = Viewport.showing(List.of(scene), StagePainter.room(AREA, Marks.of(test, Highlight.NONE)));
        Set<List<Integer>> lightings = new HashSet<>();
        for (int number = 1; number <= StepCursor.start(test).count(); number++) {
            Marks marks = Marks.of(test, StepCursor.start(test).at(number).highlight());
            int[] pixels = Pictures.of(AREA, pen -> StagePainter.paint(pen, AREA, scene, view, marks))
                    .getRGB(0, 0, 820, 330, null, 0, 820);
            List<Integer> lit = IntStream.range(0, pixels.length)
                    .filter(i -> pixels[i] == Pictures.LOOK.colors().glow().getRGB())
                    .boxed()
                    .toList();
            assertThat(lit.size()).as("lit pixels at step %d", number).isPositive();
            assertThat(lightings.add(lit))
                    .as("step %d looks unlike the others", number)
                    .isTrue();
        }
    }
}
