package hitboxlab.mycode.check;

import hitboxlab.code.bind.Convention;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Statement;
import hitboxlab.mover.course.CourseResult;
import hitboxlab.mover.course.Obstacle;
import hitboxlab.mover.course.Symptom;
import hitboxlab.mover.course.Trial;
import hitboxlab.mover.course.TrialRun;
import hitboxlab.mover.read.Mover;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tries small edits, and keeps one with which a mover passes the course. The winner is read and run again from the start. */
final class MoveRepairSearch {
    private static final int MOST_EDITS = 4_000;
    private static final int MOST_FULL_CHECKS = 4;

    /** In the interpreter's steps. */
    private static final long BUDGET = 8_000_000;

    private static final Pattern A_SIZE = Pattern.compile(
            "(?i:width|height|size|half|\\b[a-z]?[wh]\\d?\\b(?!\\.)|_[wh]\\b)|[a-z][WH]\\b|[宽寬高]|\\[[234]]");

    interface FullCheck {
        boolean passes(String source, CodeLanguage language, Convention convention);
    }

    private final Mover mover;
    private final String source;
    private final List<Trial> trials = new ArrayList<>();
    private long spent;

    private MoveRepairSearch(CourseResult failed) {
        mover = failed.mover();
        source = mover.program().source();
        failed.runs().stream()
                .filter(run -> run.fails(mover.shape()))
                .sorted(Comparator.comparing(TrialRun::cost))
                .forEach(run -> trials.add(run.trial()));
        Trial.ALL.stream().filter(trial -> !trials.contains(trial)).toList().forEach(trials::add);
    }

    static Optional<Repair> find(CourseResult failed, FullCheck check) {
        MoveRepairSearch search = new MoveRepairSearch(failed);
        Mover mover = failed.mover();
        Optional<Change> best = Optional.empty();
        int fullChecks = 0;
        for (Change change : search.candidates(failed)) {
            if (fullChecks < MOST_FULL_CHECKS && search.seemsToMend(change) && !search.onlyCancels(change)) {
                boolean leavesAMargin = search.leavesAMargin(change);
                if (leavesAMargin && best.isPresent()) {
                    continue;
                }
                fullChecks++;
                if (check.passes(
                        change.edit().appliedTo(search.source), mover.program().language(), mover.convention())) {
                    best = Optional.of(change);
                    if (!leavesAMargin) {
                        break;
                    }
                }
            }
        }
        return best.map(change -> Repair.of(change.edit(), search.source, change.slip()));
    }

    private List<Change> candidates(CourseResult failed) {
        return ExpressionChanges.withTargets(
                        new Editable(mover.program(), mover.entry(), mover.statements()), MOST_EDITS)
                .stream()
                .sorted(Comparator.comparing(Change::slip).thenComparing(Change::doubles))
                .filter(this::makesSense)
                .filter(change ->
                        change.slip() != Slip.TOUCHING_HITS || failed.notes().contains(Symptom.TIGHT))
                .toList();
    }

    /** The course forgives a box that is still too large, so such an edit is kept only if there is no better. */
    private boolean leavesAMargin(Change change) {
        Mover changed =
                mover.with(change.statement(), change.parse(mover.program()).orElseThrow());
        return Trial.ALL.stream()
                .filter(trial -> trial.obstacle() == Obstacle.DOORWAY)
                .anyMatch(trial -> TrialRun.of(changed, trial).symptoms().containsKey(Symptom.TIGHT));
    }

    /** Turning a number into a truth, or scaling anything but a size, may fit the course but mends nothing. */
    private boolean makesSense(Change change) {
        String before = source.substring(change.edit().start(), change.edit().end());
        return !(change.slip() == Slip.NOT && change.statement() instanceof Statement.Do)
                && !(change.slip() == Slip.NO_HALF
                        && change.edit().text().length() > before.length()
                        && !A_SIZE.matcher(before).find());
    }

    /** Where a statement should not run at all, storing its value in any other place would pass too. */
    private boolean onlyCancels(Change change) {
        return change.statement().expression() instanceof Expression.Assign assign
                && change.edit().end() <= assign.target().range().end()
                && !isTheMissingAxis(change.edit().text(), assign)
                && passes(mover.with(change.statement(), assign.value()));
    }

    /** As when "vy = 0" is written twice, and "vx = 0" never. */
    private boolean isTheMissingAxis(String target, Expression.Assign assign) {
        String rest =
                source.substring(assign.target().range().end(), assign.range().end());
        return withoutAxes(target).equals(withoutAxes(assign.target().range().in(source)))
                && !source.contains(target + rest);
    }

    private static String withoutAxes(String name) {
        return name.replaceAll("[xyXY]", "");
    }

    private boolean seemsToMend(Change change) {
        Optional<Expression> edited = spent > BUDGET || Thread.currentThread().isInterrupted()
                ? Optional.empty()
                : change.parse(mover.program());
        return edited.isPresent() && passes(mover.with(change.statement(), edited.get()));
    }

    /** A trial that rules one edit out goes to the front, since it is likely to rule out the next. */
    private boolean passes(Mover changed) {
        for (int i = 0; i < trials.size(); i++) {
            TrialRun run = TrialRun.of(changed, trials.get(i));
            spent += run.cost();
            if (run.fails(mover.shape())) {
                trials.add(0, trials.remove(i));
                return false;
            }
        }
        return true;
    }
}
