package hitboxlab.mycode.view;

import static hitboxlab.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.check.Mistake;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.mycode.model.WrongCells;
import hitboxlab.paint.Box;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WrongAreaPainterTest {
    @Test
    void anErrorThatNeverEndsIsShadedFarAwayAndADragChangesNothing() {
        StepCursor cursor = StepCursor.start(Mistake.NO_ABS.listing(), NumberKind.EXACT);
        WrongCells.Key near = WrongCells.Key.of(cursor, scene("0,0,2,3", "3,0,4,2"));
        assertThat(WrongCells.Key.of(cursor, scene("-90,0,2,3", "3,0,4,2"))).isEqualTo(near);
        assertThat(WrongCells.of(near).wrong()).anyMatch(cells -> cells.x().intValue() < -1000);
    }

    @ParameterizedTest
    @EnumSource(names = {"NO_ABS", "OR", "WIDTH_FOR_HEIGHT"})
    void theCenterOfR1IsShadedExactlyWhereTheCodeIsWrong(Mistake mistake) {
        Scene start = scene("0,0,8,6", "15,4,12,4");
        StepCursor cursor = StepCursor.start(mistake.listing(), NumberKind.EXACT);
        List<Rect> offsets = WrongCells.of(WrongCells.Key.of(cursor, start)).wrong();
        Box stage = new Box(0, 0, 2000, 2000);
        Viewport view = Viewport.showing(List.of(scene("-20,-20,1,1", "50,30,1,1")), stage);
        List<Box> shaded = new WrongAreaPainter(start, offsets, Message.of("verbatim", "r1"), stage).boxes(view);

        assertThat(shaded).isNotEmpty();
        for (int x = -8; x < 40; x += 3) {
            for (int y = -11; y < 16; y += 3) {
                Scene placed = scene(x + ".5," + y + ".5,8,6", "15,4,12,4");
                Box r1 = view.box(placed.r1());
                Box center = Box.around(r1.centerX(), r1.centerY(), 1, 1);
                assertThat(shaded.stream().anyMatch(center::meets))
                        .as("%s", placed)
                        .isEqualTo(mistake.shows(placed, NumberKind.EXACT));
            }
        }
    }
}
