package hitboxlab.mycode.check;

import static java.util.Objects.requireNonNull;

import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.geometry.Rect;
import hitboxlab.mover.course.CourseResult;
import hitboxlab.mover.course.Obstacle;
import hitboxlab.mover.course.Symptom;
import hitboxlab.mover.course.TrialRun;
import hitboxlab.mover.read.Move;
import hitboxlab.mover.read.Mover;
import hitboxlab.mover.read.Situation;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that the check of a mover has to say. It has either a result or a refusal. */
public record MoveReport(
        Optional<CodeLanguage> language,
        boolean languageWasGuessed,
        Optional<CourseResult> result,
        Optional<Finding.Refused> refusal,
        Optional<Repair> repair) {
    /** The ways of calling that are understood, for code that was declined. */
    public static final List<Message> SHAPES = List.of(
            Message.of("mover.shapes"),
            Message.of("mover.shape.function"),
            Message.of("mover.shape.method"),
            Message.of("mover.shape.resolver"));

    public static MoveReport refusing(Message reason) {
        return new MoveReport(
                Optional.empty(), false, Optional.empty(), Optional.of(new Finding.Refused(reason)), Optional.empty());
    }

    public boolean holdsNoMover() {
        return refusal.filter(refused -> refused.reason().key().equals("mover.none"))
                .isPresent();
    }

    public Optional<Symptom> failure() {
        return result.flatMap(CourseResult::failure);
    }

    /** Where the failure showed, and then what usually causes it. */
    public List<Message> explanation() {
        return result.flatMap(course -> course.failure().map(symptom -> explanation(course, symptom)))
                .orElse(List.of());
    }

    /** What the repair shows to be wrong. The other slips are explained in the words of a hit test. */
    public Optional<Message> sureCause() {
        return repair.filter(found -> found.slip() == Slip.TOUCHING_HITS || found.slip() == Slip.NOT_COPIED)
                .map(Repair::why);
    }

    private List<Message> explanation(CourseResult course, Symptom symptom) {
        TrialRun run = course.firstShowing(symptom);
        int frame = requireNonNull(run.symptoms().get(symptom));
        Message where = Message.of(
                "mover.where",
                run.trial().obstacle().title(),
                frame,
                whatHappened(run, symptom, run.frames().get(frame - 1)));
        return List.of(where, sureCause().orElseGet(() -> cause(course, run, symptom)));
    }

    private static Message whatHappened(TrialRun run, Symptom symptom, Move move) {
        Situation given = move.situation();
        Rect after = move.after().box();
        if (move.fault().isPresent()) {
            return move.fault().get().reason();
        } else if (symptom == Symptom.JUMP || symptom == Symptom.THROUGH || symptom == Symptom.INSIDE) {
            return Message.of(
                    "mover.moved",
                    given.dx(),
                    given.dy(),
                    after.x().subtract(given.player().x()),
                    after.y().subtract(given.player().y()));
        }
        Rect start = run.trial().start();
        Rect end = run.frames().get(run.frames().size() - 1).after().box();
        List<Obstacle.Velocity> all = run.trial().velocities();
        return Message.of(
                "mover.moved-in-all",
                all.stream().mapToInt(Obstacle.Velocity::dx).sum(),
                all.stream().mapToInt(Obstacle.Velocity::dy).sum(),
                end.x().subtract(start.x()),
                end.y().subtract(start.y()));
    }

    private Message cause(CourseResult course, TrialRun run, Symptom symptom) {
        Obstacle obstacle = run.trial().obstacle();
        if (symptom != Symptom.CRASH && obstacle == Obstacle.OPEN_FIELD) {
            return usually("mover.cause.in-the-open");
        } else if (symptom == Symptom.JUMP && repair.isEmpty() && course.notes().contains(Symptom.TIGHT)) {
            return Message.of("mover.cause", Slip.TOUCHING_HITS.why());
        } else if (symptom == Symptom.JUMP && run.symptoms().containsKey(Symptom.INSIDE)) {
            return usually("mover.cause.left-inside");
        } else if (symptom == Symptom.INSIDE && obstacle == Obstacle.OUTER_CORNER) {
            return Symptom.CLIP.usualCause();
        } else if (symptom == Symptom.THROUGH && obstacle == Obstacle.POST) {
            return usually("mover.cause.points");
        }
        boolean drifts = symptom == Symptom.THROUGH && course.mover().keepsTwoPositions();
        return drifts ? usually("mover.cause.two-positions") : symptom.usualCause();
    }

    private static Message usually(String cause) {
        return Message.of("mover.cause", Message.of(cause));
    }

    /** What was supplied or skipped. */
    public List<Message> assumptions() {
        List<Message> said = new ArrayList<>();
        language.filter(guessed -> languageWasGuessed)
                .ifPresent(guessed -> said.add(Message.of("assumed.language", guessed.title())));
        result.map(CourseResult::mover).ifPresent(mover -> {
            if (mover.shape() != Mover.Shape.MOVES) {
                said.add(Message.of(
                        mover.shape() == Mover.Shape.RESOLVES_ONE ? "assumed.resolves-one" : "assumed.resolves-all"));
            }
            if (mover.isCentered()) {
                said.add(Message.of("assumed.centers"));
            }
            said.addAll(mover.assumptions());
        });
        return said;
    }
}
