package hitboxlab.games.walls;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.recording.Frame;
import hitboxlab.recording.Situation;
import hitboxlab.recording.course.Judge;
import hitboxlab.recording.course.Symptom;
import hitboxlab.recording.replay.Checklist;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;

/** A symptom that showed in play, and for how many more frames it is pointed out. */
record Mishap(Symptom symptom, int framesLeft) {
    static final int SHOWN = 50;

    Optional<Mishap> older() {
        return framesLeft > 1 ? Optional.of(new Mishap(symptom, framesLeft - 1)) : Optional.empty();
    }

    /** One frame cannot tell why a player was held up, so that is named only as the course has named it. */
    static Optional<Mishap> in(Frame move, Checklist known) {
        return symptomIn(move, known).map(symptom -> new Mishap(symptom, SHOWN));
    }

    private static Optional<Symptom> symptomIn(Frame move, Checklist known) {
        Situation given = move.situation();
        Rect end = move.after().box();
        Optional<Rect> passed = given.walls().stream()
                .filter(wall -> passes(given.player(), end, wall))
                .findFirst();
        if (move.fault().isPresent()) {
            return Optional.of(Symptom.CRASH);
        } else if (passed.isPresent()) {
            return Optional.of(passes(given.player(), given.wanted(), passed.get()) ? Symptom.TUNNEL : Symptom.THROUGH);
        } else if (Stream.of(Axis.values())
                .anyMatch(axis ->
                        Judge.jumps(moved(move, axis), given.velocity(axis).intValue()))) {
            return Optional.of(Symptom.JUMP);
        } else if (given.walls().stream().anyMatch(wall -> Judge.isInside(end, wall))) {
            return Optional.of(known.has(Symptom.CLIP) && !known.has(Symptom.INSIDE) ? Symptom.CLIP : Symptom.INSIDE);
        }
        return Stream.of(Symptom.NO_SLIDE, Symptom.SNAG, Symptom.STUCK, Symptom.BLOCKED)
                .filter(known::has)
                .findFirst()
                .filter(any -> Stream.of(Axis.values()).anyMatch(axis -> isHeldUp(move, axis)));
    }

    /** It was on one side of the wall and is on the other, level with it both times. */
    private static boolean passes(Rect start, Rect end, Rect wall) {
        Scene before = new Scene(start, wall);
        Scene after = new Scene(end, wall);
        for (Axis axis : Axis.values()) {
            boolean staysLevel = before.along(axis.other())
                            .depth()
                            .min(after.along(axis.other()).depth())
                            .doubleValue()
                    > Judge.SLACK;
            if (staysLevel && before.along(axis).side() != after.along(axis).side()) {
                return !Judge.isInside(end, wall);
            }
        }
        return false;
    }

    private static double moved(Frame move, Axis axis) {
        return move.after()
                .box()
                .position(axis)
                .subtract(move.situation().player().position(axis))
                .doubleValue();
    }

    /** It fell short on an axis on which the whole move, and a unit more, was free from where it began and ended. */
    private static boolean isHeldUp(Frame move, Axis axis) {
        Situation given = move.situation();
        BigDecimal velocity = given.velocity(axis);
        BigDecimal further = velocity.add(BigDecimal.valueOf(velocity.signum()));
        return moved(move, axis) * velocity.signum() < velocity.abs().doubleValue() - Judge.SLACK
                && velocity.abs().intValue() <= Motion.FASTEST
                && Stream.of(given.player(), move.after().box())
                        .map(box -> box.moved(axis, further))
                        .noneMatch(box -> given.walls().stream().anyMatch(wall -> Judge.isInside(box, wall)));
    }
}
