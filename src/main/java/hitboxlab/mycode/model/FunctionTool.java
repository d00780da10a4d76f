package hitboxlab.mycode.model;

import hitboxlab.code.HitTest;
import hitboxlab.code.Listing;
import hitboxlab.code.bind.Choices;
import hitboxlab.code.bind.Convention;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.files.storage.DraftFolder;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.CodeSpan;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.model.StepCursor;
import hitboxlab.mycode.check.Finding;
import hitboxlab.mycode.check.Proviso;
import hitboxlab.mycode.check.Repair;
import hitboxlab.mycode.check.Report;
import hitboxlab.state.Background;
import hitboxlab.state.Model;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Check my function: the learner's draft, what the search found in it, and a lab in which it runs. */
public final class FunctionTool extends Model {

    private static final Report CRASHED = Report.refusing(Message.of("function.crashed"));

    /** How a paste is checked. Tests stand in for it. */
    public interface Checker {
        Report check(String source, Choices choices, NumberKind numbers);
    }

    /** Offsets into the draft, from start up to end. */
    public record Place(int start, int end) {}

    private record MadeRepair(String before, String after) {}

    private final Lab lab = new Lab(MoveHistory.startingAt(ExampleScene.START));
    private final Draft draft;
    private final Checker search;
    private final Background checking;
    private final Background listingDrafts;
    private final WrongAreas wrongAreas;
    private final DraftChoices choices;
    private boolean editing = true;
    private boolean busy;
    private boolean repairing;
    private @Nullable Listing function;
    private @Nullable Report report;
    private @Nullable MadeRepair lastRepair;
    /** The scene as the last check left it. While the stage has another, Undo belongs to the stage. */
    private Scene checkedScene = ExampleScene.START;
    /** Set while the Numbers switch stands where a proviso put it, which holds only for that code. */
    private @Nullable NumberKind numbersBeforeProviso;

    public FunctionTool(Draft draft, Checker search, Executor window) {
        this.draft = draft;
        this.search = search;
        checking = new Background(window);
        listingDrafts = new Background(window);
        wrongAreas = new WrongAreas(window);
        choices = new DraftChoices(draft);
        draft.listen(this::followDraft);
        lab.listen(() -> {
            wrongAreas.update(lab, function != null && describesScene());
            changed();
        });
    }

    public Lab lab() {
        return lab;
    }

    public Draft draft() {
        return draft;
    }

    public WrongAreas wrongAreas() {
        return wrongAreas;
    }

    public boolean isEditing() {
        return editing;
    }

    public void edit() {
        editing = true;
        changed();
    }

    public NumberKind numbers() {
        return lab.state().cursor().numbers();
    }

    public boolean isBusy() {
        return busy;
    }

    public Optional<Finding> finding() {
        return report().map(Report::finding);
    }

    /** It is always about the draft as it stands. */
    public Optional<Report> report() {
        return Optional.ofNullable(report);
    }

    public Choices choices() {
        return choices.of(draft.id());
    }

    public void choose(Choices next) {
        if (!next.equals(choices())) {
            choices.set(next);
            checkAgain();
        }
    }

    /** The language that was chosen for a draft, or else the one that it has just been read in. */
    public Optional<CodeLanguage> languageOf(long draftId) {
        return choices.of(draftId)
                .language()
                .or(() -> report().filter(any -> draftId == draft.id()).flatMap(Report::language));
    }

    public Optional<Convention> convention() {
        return report().flatMap(Report::listing).map(read -> read.reading().convention());
    }

    /** Where the code cannot run, or else what its repair would change. */
    public Optional<Place> fault() {
        if (report != null
                && report.finding() instanceof Finding.Refused refused
                && refused.place().isPresent()) {
            return refused.place().map(range -> new Place(range.start(), range.end()));
        }
        return report().flatMap(Report::repair)
                .map(repair -> new Place(repair.edit().start(), repair.edit().end()));
    }

    public Optional<Repair> repair() {
        return report().filter(any -> !busy).flatMap(Report::repair);
    }

    public void makeRepair() {
        repair().ifPresent(repair -> {
            MadeRepair made = new MadeRepair(draft.text(), repair.edit().appliedTo(draft.text()));
            changeAndCheck(() -> draft.correct(made.after), made);
        });
    }

    public boolean canUndoRepair() {
        return lastRepair != null
                && lastRepair.after.equals(draft.text())
                && lab.scene().equals(checkedScene);
    }

    public boolean canRedoRepair() {
        return lastRepair != null
                && lastRepair.before.equals(draft.text())
                && lab.scene().equals(checkedScene);
    }

    public void undoRepair() {
        changeAndCheck(draft::undo, lastRepair);
    }

    public void redoRepair() {
        changeAndCheck(draft::redo, lastRepair);
    }

    /** A repair was found under the present choices, so it keeps them however much of the text it changes. */
    private void changeAndCheck(Runnable change, @Nullable MadeRepair made) {
        lab.endGesture();
        repairing = true;
        change.run();
        repairing = false;
        lastRepair = made;
        checkedScene = lab.scene();
        check();
    }

    /** A margin is a proviso too, but there is no choice that says it is meant. */
    public Optional<Proviso> acceptableProviso() {
        return finding()
                .flatMap(found -> !busy && found instanceof Finding.Failed failed ? failed.proviso() : Optional.empty())
                .filter(proviso ->
                        proviso.convention().isPresent() || proviso.numbers().isPresent());
    }

    public void acceptProviso() {
        acceptableProviso().ifPresent(proviso -> {
            proviso.convention()
                    .ifPresent(right ->
                            choose(choices().withBox(Optional.of(right.box())).withYAxis(Optional.of(right.yAxis()))));
            proviso.numbers().ifPresent(kind -> {
                NumberKind before = lab.state().cursor().numbers();
                setNumbers(kind);
                numbersBeforeProviso = before;
            });
        });
    }

    /** False if the stage has sizes that the function cannot be given, so that its answer there means nothing. */
    public boolean describesScene() {
        return function == null || function.reading().sizes().allows(lab.scene());
    }

    public void fitSizes() {
        if (function != null && !describesScene()) {
            lab.load(MoveHistory.startingAt(function.reading().fitting().apply(lab.scene())));
        }
    }

    /** The function that the finding is about, if it could be read. */
    public Optional<Listing> function() {
        return Optional.ofNullable(function);
    }

    /** Reads the stored drafts in the background, and hands them over on the window's thread. */
    public void withEarlierDrafts(Consumer<List<DraftFolder.Entry>> then) {
        String current = draft.text();
        listingDrafts.run(() -> draft.earlierThan(current), List.of(), then);
    }

    /** A finding holds for one kind of numbers, so another kind checks again. */
    void setNumbers(NumberKind kind) {
        StepCursor cursor = lab.state().cursor();
        if (cursor.numbers() != kind) {
            lab.goTo(cursor.in(kind));
            numbersBeforeProviso = null;
            checkAgain();
        }
    }

    /** Code that has not been checked yet may be half typed, and is left in the editor. */
    private void checkAgain() {
        if (busy || report != null) {
            check();
        } else {
            changed();
        }
    }

    public void check() {
        String source = draft.text();
        NumberKind kind = lab.state().cursor().numbers();
        Choices chosen = choices();
        busy = true;
        checking.run(() -> search.check(source, chosen, kind), CRASHED, this::show);
        changed();
    }

    private void followDraft() {
        checking.cancel();
        busy = false;
        editing = true;
        report = null;
        lastRepair = null;
        if (choices.followDraft(repairing) && numbersBeforeProviso != null) {
            setNumbers(numbersBeforeProviso);
        }
        run(null);
    }

    private void show(Report checked) {
        busy = false;
        report = checked;
        editing = checked.finding() instanceof Finding.Refused;
        run(editing ? null : checked.listing().orElse(null));
        if (checked.finding() instanceof Finding.Failed failed) {
            lab.load(MoveHistory.startingAt(failed.scene()));
        } else {
            fitSizes();
        }
        checkedScene = lab.scene();
    }

    /** Without a function of the learner's, the lab runs the center test. */
    private void run(@Nullable Listing listing) {
        function = listing;
        NumberKind numbers = lab.state().cursor().numbers();
        if (listing == null) {
            lab.goTo(StepCursor.start(HitTest.CENTER.listing(), numbers), Optional.empty());
        } else {
            Optional<CodeSpan> span = fault().map(place -> CodeSpan.of(draft.text(), place.start, place.end));
            lab.goTo(OpeningStep.of(StepCursor.start(listing, numbers), span), span);
        }
    }
}
