package hitboxlab.lab.model;

import static hitboxlab.Scenes.rect;
import static hitboxlab.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.Value;
import java.math.BigDecimal;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LabTest {
    private Lab lab = new Lab(MoveHistory.startingAt(ExampleScene.START));

    private void drag(Grip grip, String... offsets) {
        lab.beginDrag(grip, BigDecimal.ONE);
        for (int i = 0; i < offsets.length; i += 2) {
            lab.dragBy(new BigDecimal(offsets[i]), new BigDecimal(offsets[i + 1]));
        }
        lab.endGesture();
    }

    @Test
    void aDragMovesInWholeStepsAndIsOneUndoEntry() {
        drag(Grip.body(Which.R1), "0.8", "0.1", "1.1", "0", "-2.2", "1.9");
        assertThat(lab.scene().r1()).isEqualTo(rect("1,3,8,10"));
        assertThat(lab.state().moves().all()).hasSize(3);
        lab.undo();
        assertThat(lab.scene()).isEqualTo(ExampleScene.START);
        assertThat(lab.canUndo()).isFalse();
        lab.redo();
        assertThat(lab.scene().r1()).isEqualTo(rect("1,3,8,10"));
    }

    @Test
    void aDragSnapsToADecimalEdgeUnlessThatIsOff() {
        lab = new Lab(MoveHistory.startingAt(scene("0,0,4,4", "10.37,0.3,5,2")));
        drag(Grip.body(Which.R1), "6.1", "0.05");
        assertThat(lab.scene().r1()).isEqualTo(rect("6.37,0,4,4"));
        lab.undo();
        lab.setSnapping(false);
        drag(Grip.body(Which.R1), "6.1", "0.05");
        assertThat(lab.scene().r1()).isEqualTo(rect("6,0,4,4"));
    }

    @Test
    void aHandleMovesItsEdgesAndStopsShortOfTheOppositeOnes() {
        drag(new Grip(Which.R2, Grip.Hold.LOW, Grip.Hold.HIGH), "-2", "-30");
        assertThat(lab.scene().r2()).isEqualTo(rect("13,7,14,1"));
    }

    @Test
    void aFlippedRectangleStaysFlippedWhenResized() {
        lab = new Lab(MoveHistory.startingAt(scene("20,0,-10,10", "40,0,6,10")));
        drag(new Grip(Which.R1, Grip.Hold.HIGH, Grip.Hold.NONE), "3", "0");
        assertThat(lab.scene().r1()).isEqualTo(rect("23,0,-13,10"));
    }

    @Test
    void aCancelledDragLeavesNoTrace() {
        lab.beginDrag(Grip.body(Which.R2), BigDecimal.ONE);
        lab.dragBy(BigDecimal.TEN, BigDecimal.ONE);
        assertThat(lab.cancelGesture()).isTrue();
        lab.dragBy(BigDecimal.TEN, BigDecimal.TEN);
        assertThat(lab.state().moves()).isEqualTo(MoveHistory.startingAt(ExampleScene.START));
        assertThat(lab.canUndo()).isFalse();
    }

    @Test
    void draggingKeepsThePlaceInTheCodeEvenWhenItIsSkipped() {
        lab.goTo(lab.state().cursor().last());
        assertThat(lab.step().result()).isEmpty();
        drag(Grip.body(Which.R1), "6", "0");
        assertThat(lab.state().cursor().number()).isEqualTo(14);
        assertThat(lab.step().result()).contains(new Value.Truth(true));
    }

    @Test
    void aHeldKeyIsOneUndoEntry() {
        LabActions.nudge(lab, Axis.X, 1, false);
        LabActions.nudge(lab, Axis.X, 1, true);
        lab.undo();
        assertThat(lab.scene()).isEqualTo(ExampleScene.START);
    }

    @Test
    void theLastSixHundredMovesAreKept() {
        IntStream.range(0, 700).forEach(i -> LabActions.nudge(lab, Axis.X, 1, false));
        assertThat(lab.state().moves().all()).hasSize(600);
        assertThat(lab.state().moves().all().get(0).scene().r1().x()).isEqualByComparingTo("104");
    }

    @Test
    void rewindingKeepsLaterMovesUntilANewOneIsMade() {
        drag(Grip.body(Which.R1), "1", "0", "2", "0", "3", "0");
        lab.rewindBy(-2, false);
        assertThat(lab.scene().r1().x()).isEqualByComparingTo("4");
        assertThat(lab.state().moves().all()).hasSize(4);
        LabActions.nudge(lab, Axis.Y, 1, false);
        assertThat(lab.state().moves().all()).hasSize(3);
    }

    @Test
    void aMovePastTheLimitIsRefused() {
        lab = new Lab(MoveHistory.startingAt(scene("1000000000,0,1,1", "0,0,1,1")));
        LabActions.nudge(lab, Axis.X, 1, false);
        assertThat(lab.scene().r1().x()).isEqualByComparingTo("1000000000");
        assertThat(lab.refusal()).isPresent();
    }

    /** r1 crosses r2 from left to right, a unit at a time. */
    private static MoveHistory crossing() {
        return MoveHistory.startingAt(ExampleScene.START)
                .thenAll(IntStream.rangeClosed(4, 30)
                        .mapToObj(x -> ExampleScene.START.with(Which.R1, Rect.of(x, 1, 8, 10)))
                        .toList());
    }

    @Test
    void theExamplesAreWhatTheirNamesSay() {
        assertThat(ExampleScene.CORNER.scene().touchesAtCorner()).isTrue();
        assertThat(ExampleScene.DECIMALS.scene().contact()).isEqualTo(Contact.TOUCHING);
        assertThat(ExampleScene.ONE_AXIS.scene().along(Axis.X).contact()).isEqualTo(Contact.OVERLAPPING);
        assertThat(ExampleScene.ONE_AXIS.scene().contact()).isEqualTo(Contact.APART);
        Scene inside = ExampleScene.INSIDE.scene();
        Scene cross = ExampleScene.CROSS.scene();
        for (Axis axis : Axis.values()) {
            assertThat(inside.along(axis).union()).isEqualTo(inside.r2().span(axis));
            assertThat(cross.along(axis).union())
                    .isEqualTo(axis.pick(cross.r2(), cross.r1()).span(axis));
        }
    }

    @Test
    void aHandleNeverMakesAFractionalSizeGrowAgain() {
        lab = new Lab(MoveHistory.startingAt(scene("0,0,2.2,4", "40,0,6,10")));
        drag(new Grip(Which.R1, Grip.Hold.HIGH, Grip.Hold.NONE), "-5", "0");
        assertThat(lab.scene().r1().width()).isEqualByComparingTo("0.2");
    }

    @Test
    void aDragOutAndBackOverRewoundMovesCanBeUndone() {
        lab = new Lab(crossing().rewoundTo(5));
        drag(Grip.body(Which.R1), "2", "0", "0", "0");
        lab.undo();
        assertThat(lab.state().moves()).isEqualTo(crossing().rewoundTo(5));
    }
}
