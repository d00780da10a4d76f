package hitboxlab.mycode.model;

import hitboxlab.check.Finding;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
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

    /** On each side of zero there are at most so many fine cells, and then so many that each double the distance. */
    private static final int FINE_CELLS = 40;

    private static final int FAR_CELLS = 10;
    private static final int BUDGET = 6_000_000;

    /** A shading depends on this alone, so dragging r1 never starts the work again. In the scene the centers are level. */
    public record Key(Listing listing, NumberKind numbers, Scene level) {
        public static Key of(StepCursor cursor, Scene scene) {
            Rect r1 = scene.r1();
            for (Axis axis : Axis.values()) {
                r1 = r1.moved(axis, scene.along(axis).offset().negate());
            }
            return new Key(cursor.listing(), cursor.numbers(), scene.with(Which.R1, r1));
        }
    }

    public static WrongCells of(Key key) {
        List<Interval> columns = cells(key.level, Axis.X);
        boolean whole = key.numbers == NumberKind.INT || key.listing.takesWholeNumbers();
        List<Rect> wrong = new ArrayList<>();
        long spent = 0;
        for (Interval row : cells(key.level, Axis.Y)) {
            // Half a shading would say that the other half is right.
            if (spent > BUDGET || Thread.currentThread().isInterrupted()) {
                return NONE;
            }
            boolean runs = false;
            for (Interval column : columns) {
                Rect r1 = sample(sample(key.level.r1(), Axis.X, column, whole), Axis.Y, row, whole);
                Scene scene = key.level.with(Which.R1, r1);
                Trace trace = key.listing.answer(scene, key.numbers);
                spent += trace.steps();
                boolean isWrong = Finding.isWrong(scene, trace);
                if (isWrong) {
                    BigDecimal left = runs ? wrong.remove(wrong.size() - 1).x() : column.low();
                    wrong.add(new Rect(left, row.low(), column.high().subtract(left), row.size()));
                }
                runs = isWrong;
            }
        }
        return new WrongCells(wrong);
    }

    /**
     * An answer changes at a sum of sizes and halves. In a small scene every such place lies between two cells, so the
     * shading is exact. In a larger one, at least the box's edges do.
     */
    private static List<Interval> cells(Scene level, Axis axis) {
        BigDecimal reach = BigDecimal.ZERO;
        int places = 0;
        for (Rect rect : List.of(level.r1(), level.r2())) {
            reach = reach.add(rect.width().abs()).add(rect.height().abs());
            places = Math.max(
                    places, Math.max(rect.width().scale(), rect.height().scale()));
        }
        BigDecimal cell = BigDecimal.valueOf(5, places + 1);
        BigDecimal halves = level.along(axis).combinedHalves();
        if (reach.compareTo(cell.multiply(BigDecimal.valueOf(FINE_CELLS))) > 0 && halves.signum() > 0) {
            BigDecimal inTheBox =
                    halves.multiply(BigDecimal.valueOf(FINE_CELLS)).divide(reach, 0, RoundingMode.UP);
            cell = halves.divide(inTheBox, MathContext.DECIMAL32);
        }
        List<Interval> cells = new ArrayList<>();
        BigDecimal from = BigDecimal.ZERO;
        for (int i = 0; i < FINE_CELLS + FAR_CELLS; i++) {
            BigDecimal to = from.add(i < FINE_CELLS ? cell : from);
            cells.add(new Interval(from, to));
            cells.add(0, new Interval(to.negate(), from.negate()));
            from = to;
        }
        return cells;
    }

    private static Rect sample(Rect r1, Axis axis, Interval cell, boolean whole) {
        BigDecimal middle = r1.position(axis).add(cell.center());
        return r1.with(axis, whole ? middle.setScale(0, RoundingMode.HALF_EVEN) : middle, r1.size(axis));
    }
}
