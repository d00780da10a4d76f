package hitboxlab.mycode.model;

import hitboxlab.check.Finding;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Trace;
import hitboxlab.steps.Listing;
import hitboxlab.steps.StepCursor;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** Finds at which offsets of r1's center from r2's a function is wrong, for the present sizes, as runs of sampled cells. */
public record WrongCells(List<Rect> wrong) {
    public static final WrongCells NONE = new WrongCells(List.of());

    private static final int COLUMNS = 96;
    private static final int ROWS = 48;
    private static final int BUDGET = 3_000_000;

    /**
     * A shading depends on this alone. Dragging r1 leaves it the same until r1's distance doubles, so a drag
     * seldom starts the work again.
     */
    public record Key(Listing listing, NumberKind numbers, Scene level, int reach) {
        public static Key of(StepCursor cursor, Scene scene) {
            double farthest = 1;
            Rect r1 = scene.r1();
            for (Axis axis : Axis.values()) {
                IntervalPair intervals = scene.along(axis);
                r1 = r1.moved(axis, intervals.offset().negate());
                farthest = Math.max(
                        farthest,
                        intervals.distance().doubleValue()
                                / Math.max(1e-40, intervals.combinedHalves().doubleValue()));
            }
            return new Key(
                    cursor.listing(),
                    cursor.numbers(),
                    scene.with(Which.R1, r1),
                    4 * Integer.highestOneBit((int) Math.min(1 << 20, farthest)));
        }
    }

    public static WrongCells of(Key key) {
        BigDecimal cellWidth = cell(key, Axis.X, COLUMNS);
        BigDecimal cellHeight = cell(key, Axis.Y, ROWS);
        boolean whole = key.numbers == NumberKind.INT || key.listing.takesWholeNumbers();
        List<Rect> wrong = new ArrayList<>();
        long spent = 0;
        for (int row = -ROWS / 2;
                row < ROWS / 2 && spent < BUDGET && !Thread.currentThread().isInterrupted();
                row++) {
            BigDecimal top = cellHeight.multiply(BigDecimal.valueOf(row));
            int run = 0;
            for (int column = -COLUMNS / 2; column <= COLUMNS / 2; column++) {
                BigDecimal left = cellWidth.multiply(BigDecimal.valueOf(column));
                Rect r1 =
                        sample(sample(key.level.r1(), Axis.X, left, cellWidth, whole), Axis.Y, top, cellHeight, whole);
                Scene scene = key.level.with(Which.R1, r1);
                Trace trace = key.listing.answer(scene, key.numbers);
                spent += trace.steps();
                if (column < COLUMNS / 2 && Finding.isWrong(scene, trace)) {
                    run++;
                } else if (run > 0) {
                    BigDecimal length = cellWidth.multiply(BigDecimal.valueOf(run));
                    wrong.add(new Rect(left.subtract(length), top, length, cellHeight));
                    run = 0;
                }
            }
        }
        return new WrongCells(wrong);
    }

    /** The box's edges fall between cells, so that the shading stops exactly at them. */
    private static BigDecimal cell(Key key, Axis axis, int cells) {
        return key.level
                .along(axis)
                .combinedHalves()
                .multiply(BigDecimal.valueOf(2L * key.reach))
                .divide(BigDecimal.valueOf(cells), MathContext.DECIMAL32);
    }

    private static Rect sample(Rect r1, Axis axis, BigDecimal from, BigDecimal cell, boolean whole) {
        BigDecimal middle =
                r1.position(axis).add(Interval.between(from, from.add(cell)).center());
        return r1.with(axis, whole ? middle.setScale(0, RoundingMode.HALF_EVEN) : middle, r1.size(axis));
    }
}
