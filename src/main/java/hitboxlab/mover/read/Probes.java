package hitboxlab.mover.read;

import hitboxlab.code.run.Value;
import hitboxlab.code.syntax.Fault;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A few single frames that show how a function wants to be called, and whether the course suits it at all. */
final class Probes {
    private static final Rect IN_THE_OPEN = Rect.of(40, 60, 16, 36);
    private static final Rect WALL = Rect.of(160, 30, 24, 90);

    /** Far from zero on both axes, so that a position cannot be taken for a velocity or a push. */
    private static final Rect BESIDE_A_WALL = Rect.of(143, 156, 16, 36);

    private static final Rect IN_A_WALL = Rect.of(146, 156, 16, 36);
    private static final Rect LOW_WALL = Rect.of(160, 130, 24, 90);
    private static final int SPEED = 4;
    private static final int STRONGEST_GRAVITY = 10;
    private static final int LONGEST_PUSH = 100;
    private static final int MANY_WALLS = 64;
    private static final double SAME = 1e-6;

    private record Shift(double x, double y) {
        boolean pointsLike(Shift other) {
            return Math.signum(x) == Math.signum(other.x) && Math.signum(y) == Math.signum(other.y);
        }

        boolean is(double wantedX, double wantedY) {
            return Math.abs(x - wantedX) < SAME && Math.abs(y - wantedY) < SAME;
        }
    }

    private static final List<Shift> MOVES =
            List.of(new Shift(SPEED, 0), new Shift(-SPEED, 0), new Shift(0, SPEED), new Shift(0, -SPEED));

    private Probes() {}

    /** Halts if the function brings motion of its own. */
    static Mover settle(Mover.Reading reading) {
        Mover.Shape shape = reading.layout().walls().isPresent() ? Mover.Shape.MOVES : Mover.Shape.RESOLVES_ONE;
        Mover mover = new Mover(reading, shape, returnsThePosition(new Mover(reading, shape, false)));
        refuseOwnCount(mover);
        refuseOwnMotion(mover);
        return shape == Mover.Shape.MOVES && onlyResolves(mover)
                ? new Mover(reading, Mover.Shape.RESOLVES_ALL, mover.returnsThePosition)
                : mover;
    }

    private static boolean returnsThePosition(Mover mover) {
        return Stream.of(BESIDE_A_WALL.moved(Axis.X, BigDecimal.valueOf(-20)), BESIDE_A_WALL, IN_A_WALL)
                .anyMatch(box -> {
                    MoveRun run = new MoveRun(
                            mover,
                            mover.start(box),
                            new Situation(box, BigDecimal.valueOf(SPEED), BigDecimal.ZERO, List.of(LOW_WALL)),
                            false);
                    Move unused = run.run();
                    return run.returned.size() == 2
                            && run.returned.stream().allMatch(Value.Quantity.class::isInstance)
                            && Math.abs(run.returned
                                            .get(0)
                                            .number()
                                            .subtract(box.x())
                                            .doubleValue())
                                    < LONGEST_PUSH
                            && Math.abs(run.returned
                                            .get(1)
                                            .number()
                                            .subtract(box.y())
                                            .doubleValue())
                                    < LONGEST_PUSH;
                });
    }

    private static Move frame(Mover mover, Rect box, Shift velocity, List<Rect> walls) {
        return mover.move(
                mover.start(box), BigDecimal.valueOf((long) velocity.x), BigDecimal.valueOf((long) velocity.y), walls);
    }

    private static Shift shift(Mover mover, Rect box, Shift velocity, Rect wall) {
        Rect after = frame(mover, box, velocity, List.of(wall)).after().box();
        return new Shift(
                after.x().subtract(box.x()).doubleValue(),
                after.y().subtract(box.y()).doubleValue());
    }

    /** A loop that runs past one wall, but not past many, has their number written into it. */
    private static void refuseOwnCount(Mover mover) {
        Optional<Fault> withOne =
                frame(mover, IN_THE_OPEN, MOVES.get(0), List.of(WALL)).fault();
        if (withOne.filter(fault -> fault.kind() == Fault.Kind.THROWN).isPresent()
                && frame(mover, IN_THE_OPEN, MOVES.get(0), Collections.nCopies(MANY_WALLS, WALL))
                        .fault()
                        .isEmpty()) {
            throw withOne.get().at().notUnderstood("mover.own-count");
        }
    }

    private static void refuseOwnMotion(Mover mover) {
        SourceRange head = mover.entry().head();
        Shift atRest = shift(mover, IN_THE_OPEN, new Shift(0, 0), WALL);
        List<Shift> moves = MOVES.stream()
                .map(velocity -> shift(mover, IN_THE_OPEN, velocity, WALL))
                .toList();
        double factor = moves.get(0).x / SPEED;
        boolean scales = factor > SAME
                && Math.abs(factor - 1) > SAME
                && IntStream.range(0, MOVES.size())
                        .allMatch(i -> moves.get(i).is(factor * MOVES.get(i).x, factor * MOVES.get(i).y));
        if (mover.shape() == Mover.Shape.RESOLVES_ONE) {
            if (scales) {
                throw head.notUnderstood("mover.moves-for-each-wall");
            }
        } else if (!atRest.is(0, 0)
                && atRest.is(0, atRest.y)
                && (Math.abs(atRest.y) <= STRONGEST_GRAVITY || fallsTheSameElsewhere(mover, atRest))) {
            throw head.notUnderstood("mover.gravity");
        } else if (scales) {
            throw head.notUnderstood(
                    "mover.own-speed", BigDecimal.valueOf(factor).round(new MathContext(3)));
        } else if (!atRest.is(0, 0) && !mover.reading.layout().takesAVelocity()) {
            throw head.notUnderstood("mover.no-velocity");
        }
        boolean changesTheSpeed = atRest.is(0, 0)
                && IntStream.range(0, MOVES.size()).anyMatch(i -> !moves.get(i).is(MOVES.get(i).x, MOVES.get(i).y))
                && IntStream.range(0, MOVES.size()).allMatch(i -> moves.get(i).pointsLike(MOVES.get(i)));
        Optional<SourceRange> speed = OwnNumbers.speed(mover.program(), mover.statements());
        if (changesTheSpeed && speed.isPresent()) {
            throw speed.get().notUnderstood("mover.own-motion");
        }
        if (!atRest.is(0, 0) && mover.keepsTwoPositions() && moves.get(0).is(atRest.x + SPEED, atRest.y)) {
            throw head.notUnderstood("mover.two-positions");
        }
    }

    /** Gravity by the second is far stronger than a step. Unlike a push, it depends on no rectangle. */
    private static boolean fallsTheSameElsewhere(Mover mover, Shift atRest) {
        return shift(mover, Rect.of(70, 45, 12, 20), new Shift(0, 0), LOW_WALL).is(0, atRest.y);
    }

    /** It leaves the player alone in the open, and either takes no velocity or pushes the player back out of a wall. */
    private static boolean onlyResolves(Mover mover) {
        if (!MOVES.stream()
                .allMatch(velocity -> shift(mover, IN_THE_OPEN, velocity, WALL).is(0, 0))) {
            return false;
        }
        Shift inAWall = shift(mover, IN_A_WALL, MOVES.get(0), LOW_WALL);
        return !mover.reading.layout().takesAVelocity() || (!inAWall.is(0, 0) && inAWall.x <= 0);
    }
}
