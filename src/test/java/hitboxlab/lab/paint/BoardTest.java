package hitboxlab.lab.paint;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.TrialScenes;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Comparison;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.model.Verdict;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pictures;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.StepCursor;
import hitboxlab.steps.Walk;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BoardTest {
    private static final Box AREA = new Box(0, 0, 880, 620);
    private static final Palette COLORS = Pictures.LOOK.colors();
    private static final Marks MARKS = Marks.of(HitTest.CENTER, Highlight.NONE).with(Mark.PLOT);
    private static final BoardLayout LAYOUT = BoardLayout.of(AREA, MARKS);
    private static final Viewport VIEW = new Viewport(BigDecimal.ZERO, BigDecimal.ZERO, 14);

    private static BufferedImage picture(MoveHistory moves, Marks marks) {
        return Pictures.of(AREA, pen -> {
            pen.fill(AREA, COLORS.card());
            Pictures.board(pen, LAYOUT, moves, VIEW, marks);
        });
    }

    private static Scene withR1At(int x, int y, int width) {
        return ExampleScene.FIRST.with(Which.R1, Rect.of(x, y, width, 8));
    }

    /** The color of an axis's plot at a coordinate of the stage, level with a move. */
    private static Color colorAt(MoveHistory moves, Axis axis, double units, int move) {
        int along = (int) (units * VIEW.scale());
        int across = (int) PlotRows.of(LAYOUT.plot(axis), axis, moves).at(move);
        return new Color(picture(moves, MARKS).getRGB(axis.pick(along, across), axis.pick(across, along)));
    }

    @Test
    void eachCurveBeginsLevelWithR1sCenterWhicheverRectangleMoved() {
        MoveHistory moves = MoveHistory.startingAt(ExampleScene.FIRST)
                .then(withR1At(20, 2, 6))
                .then(withR1At(20, 2, 6).with(Which.R2, Rect.of(5, 18, 12, 4)));
        assertThat(colorAt(moves, Axis.X, 23, 2)).isEqualTo(COLORS.r1());
        assertThat(colorAt(moves, Axis.Y, 6, 2)).isEqualTo(COLORS.r1());
    }

    @Test
    void aCurveIsHeavyOnlyWhereBothAxesAreInsideTheirBands() {
        List<Scene> down =
                IntStream.rangeClosed(1, 14).mapToObj(y -> withR1At(14, y, 6)).toList();
        MoveHistory moves = MoveHistory.startingAt(withR1At(14, 0, 6)).thenAll(down);
        assertThat(colorAt(moves, Axis.X, 17, 3)).isEqualTo(COLORS.ink());
        assertThat(colorAt(moves, Axis.X, 17, 10)).isEqualTo(COLORS.overlapping());
    }

    @Test
    void aResizeShowsAsTheBandChangingWidth() {
        List<Scene> grown = IntStream.rangeClosed(1, 10)
                .mapToObj(y -> withR1At(0, y, y < 5 ? 6 : 10))
                .toList();
        MoveHistory moves = MoveHistory.startingAt(withR1At(0, 0, 6)).thenAll(grown);
        assertThat(colorAt(moves, Axis.X, 29, 2)).isEqualTo(PlotPainter.paper(COLORS));
        assertThat(colorAt(moves, Axis.X, 29, 7))
                .isEqualTo(colorAt(moves, Axis.X, 27, 2))
                .isNotEqualTo(PlotPainter.paper(COLORS));
    }

    @Test
    void theValuesAtTheFarEndAreThoseOfTheBandThere() {
        MoveHistory moves = MoveHistory.startingAt(withR1At(0, 0, 6)).then(withR1At(0, 0, 10));
        assertThat(Pictures.textOf(pen -> Pictures.board(pen, LAYOUT, moves, VIEW, MARKS)))
                .contains("+9", "combinedHalfWidths = 5 + 6 = 11")
                .doesNotContain("+11");
    }

    @ParameterizedTest
    @EnumSource(HitTest.class)
    void everyLineButAComparisonAddsAMarkAndEachLightsItsOwn(HitTest test) {
        MoveHistory moves = MoveHistory.startingAt(withR1At(10, 8, 6));
        Set<List<Integer>> lightings = new HashSet<>();
        for (int number = 1; number <= StepCursor.start(test).count(); number++) {
            StepCursor cursor = StepCursor.start(test).at(number);
            Marks unlit = Marks.of(test, Highlight.NONE).with(Mark.PLOT);
            if (!cursor.highlight().isComparison()) {
                assertThat(pixels(picture(moves, unlit.builtUpTo(cursor, 1))))
                        .as("step %d", number)
                        .isNotEqualTo(pixels(picture(moves, unlit.builtUpTo(cursor, 0))));
            }
            int[] pixels = pixels(picture(
                    moves, Marks.of(test, cursor.highlight()).with(Mark.PLOT).builtUpTo(cursor, 1)));
            List<Integer> lit = IntStream.range(0, pixels.length)
                    .filter(i -> pixels[i] == COLORS.glow().getRGB())
                    .boxed()
                    .toList();
            assertThat(!lit.isEmpty() && lightings.add(lit))
                    .as("step %d is lit unlike the others", number)
                    .isTrue();
        }
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void theVerdictComesOnlyWithTheLastStep() {
        StepCursor last = StepCursor.start(HitTest.CENTER).last();
        Verdict touching = Verdict.of(withR1At(7, 9, 6));
        Function<StepCursor, List<String>> corner = cursor -> Pictures.textOf(
                pen -> VerdictPainter.corner(pen, LAYOUT.corner(), touching, MARKS.builtUpTo(cursor, 1)));
        assertThat(corner.apply(last.moved(-1))).contains("9 < 9", "false").doesNotContain("Touching", "3 < 6");
        assertThat(corner.apply(last)).contains("Touching", "3 < 6", "true");
    }

    @Test
    void withNoListingTheLastStepStillShowsItsReturn() {
        StepCursor last = StepCursor.start(HitTest.CENTER).last();
        for (int x : new int[] {4, 10}) {
            Walk step = Walk.of(withR1At(x, 9, 6), last);
            assertThat(Pictures.textOf(pen -> StepPainter.strip(pen, new Box(0, 0, 586, 58), step)))
                    .anyMatch(text -> text.endsWith("return " + (x == 10) + ";"));
        }
    }

    @Test
    void theComparisonsInTheCornerGiveWhatTheCodeReturns() {
        for (HitTest test : HitTest.values()) {
            for (Scene scene : TrialScenes.quick()) {
                boolean allHold = Stream.of(Axis.values())
                        .flatMap(axis -> Comparison.of(test, scene, axis).stream())
                        .allMatch(Comparison::holds);
                assertThat(allHold).as("%s on %s", test, scene).isEqualTo(test.hits(scene));
            }
        }
    }
}
