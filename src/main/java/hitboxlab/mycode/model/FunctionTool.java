package hitboxlab.mycode.model;

import hitboxlab.check.Choices;
import hitboxlab.check.Convention;
import hitboxlab.check.Finding;
import hitboxlab.check.Repair;
import hitboxlab.check.Report;
import hitboxlab.check.Request;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.steps.CodeSpan;
import hitboxlab.steps.Listing;
import hitboxlab.steps.Names;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The learner's hit test, what the last check found in it, and a lab in which it runs. */
public final class FunctionTool extends CodeTool {

    private final Lab lab = new Lab(MoveHistory.startingAt(ExampleScene.START));

    /** Tests stand in for it. */
    private final Function<Request, Report> checker;

    private final LiveCheck checking;

    private final WrongAreas wrongAreas;

    private @Nullable CheckedDraft last;

    private Names names = Names.USUAL;
    private Scene checkedScene = ExampleScene.START;
    /** A pair from a game stays on the stage whatever the check finds, until the code changes. */
    private boolean showsAGamesPair;
    /** Set while the Numbers switch stands where a proviso put it, which holds only for that code. */
    private @Nullable NumberKind numbersBeforeProviso;

    public FunctionTool(Draft draft, Function<Request, Report> checker, Executor window) {
        super(draft, window);
        this.checker = checker;
        checking = new LiveCheck(window);
        wrongAreas = new WrongAreas(window);
        lab.listen(() -> {
            wrongAreas.update(lab, runsInLab() && describesScene());
            changed();
        });
        check();
    }

    @Override
    public List<Start> starts() {
        return List.of(Starter.values());
    }

    @Override
    Optional<Repair> repair() {
        return report().flatMap(Report::repair);
    }

    @Override
    void beforeRepair() {
        lab.endGesture();
    }

    public Lab lab() {
        return lab;
    }

    public WrongAreas wrongAreas() {
        return wrongAreas;
    }

    public NumberKind numbers() {
        return lab.state().cursor().numbers();
    }

    /** What the panels and the lab show. While the tool is busy it is out of date, and must be shown as such. */
    public Optional<CheckedDraft> last() {
        return Optional.ofNullable(last);
    }

    /** It is always about the draft as it stands. */
    public Optional<CheckedDraft> checked() {
        return last().filter(any -> !isBusy());
    }

    public Optional<Report> report() {
        return checked().map(CheckedDraft::report);
    }

    public Optional<Finding> finding() {
        return report().map(Report::finding);
    }

    /** The draft as it stands, if it can run. */
    public Optional<Listing> function() {
        return checked().flatMap(CheckedDraft::function);
    }

    /** False while the last code that was checked cannot run. The lab then holds a built-in test, which is not shown. */
    public boolean runsInLab() {
        return last().flatMap(CheckedDraft::function).isPresent();
    }

    /** While a line is half typed, the rectangles keep the names that this draft last gave them. */
    public Names names() {
        return names;
    }

    @Override
    public Optional<Convention> convention() {
        return last().flatMap(checked -> checked.report().reading()).map(Report.HowRead::convention);
    }

    @Override
    public Optional<Report> lastReport() {
        return last().map(CheckedDraft::report);
    }

    public void acceptProviso() {
        checked().flatMap(CheckedDraft::acceptableProviso).ifPresent(proviso -> {
            proviso.convention()
                    .ifPresent(right ->
                            choose(choices().withBox(Optional.of(right.box())).withYAxis(Optional.of(right.yAxis()))));
            proviso.numbers().ifPresent(kind -> {
                NumberKind before = numbers();
                setNumbers(kind);
                numbersBeforeProviso = before;
            });
        });
    }

    /** False if the stage has sizes that the function cannot be given, so that its answer there means nothing. */
    public boolean describesScene() {
        return !runsInLab() || listingInLab().allowsSizesOf(lab.scene());
    }

    public void fitSizes() {
        if (!describesScene()) {
            lab.load(MoveHistory.startingAt(listingInLab().fitted(lab.scene())));
        }
    }

    private Listing listingInLab() {
        return last().flatMap(CheckedDraft::function).orElseThrow();
    }

    /** While the stage has another scene than the last check left there, Undo belongs to the stage. */
    public boolean hasSceneOfCheck() {
        return lab.scene().equals(checkedScene);
    }

    /** Goes round the scenes that show the fault. */
    public void showAnotherScene() {
        checked()
                .map(CheckedDraft::scenes)
                .filter(scenes -> !scenes.isEmpty())
                .ifPresent(scenes -> lab.load(
                        MoveHistory.startingAt(scenes.get((scenes.indexOf(lab.scene()) + 1) % scenes.size()))));
    }

    /** A finding holds for one kind of numbers, so another kind checks again. */
    void setNumbers(NumberKind kind) {
        if (numbers() != kind) {
            lab.goTo(lab.state().cursor().in(kind));
            numbersBeforeProviso = null;
            check();
        }
    }

    void showPair(MoveHistory moves) {
        showsAGamesPair = true;
        forgetTyping();
        lab.load(moves);
        checked().ifPresent(this::openInLab);
    }

    @Override
    void draftChanged(boolean isOtherCode) {
        showsAGamesPair = false;
        if (isOtherCode && numbersBeforeProviso != null) {
            setNumbers(numbersBeforeProviso);
        }
    }

    @Override
    void checkInBackground(boolean afterPause) {
        long id = draft().id();
        String source = draft().text();
        Choices choices = choices();
        NumberKind numbers = numbers();
        checking.start(
                () -> CheckedDraft.of(
                        id,
                        source,
                        numbers,
                        checker.apply(new Request(Request.Subject.FUNCTION, source, choices, numbers))
                                .recognized()),
                CheckedDraft.of(id, source, numbers, Report.refusing(Message.of("function.crashed"))),
                afterPause,
                checked -> endCheck(id, checked.report().language(), () -> show(checked)));
    }

    private void show(CheckedDraft checked) {
        boolean sameDraft = last != null && last.draftId() == checked.draftId();

        last = checked;

        names = checked.function()
                .map(function -> StepCursor.start(function, numbers()).names())
                .orElse(sameDraft ? names : Names.USUAL);
        openInLab(checked);
        // A stage that jumped at every pause in the typing could not be read.
        boolean stays = showsAGamesPair || lab.isGesturing() || (sameDraft && checked.showsItsFault(lab.scene()));
        if (!stays && checked.scenes().isEmpty()) {
            fitSizes();
        } else if (!stays && !checked.scenes().get(0).equals(lab.scene())) {
            lab.load(MoveHistory.startingAt(checked.scenes().get(0)));
        }
        checkedScene = lab.scene();
    }

    /** Code that cannot run leaves a built-in test of the same kind as the last that could, so that the plots stay. */
    private void openInLab(CheckedDraft checked) {
        StepCursor before = lab.state().cursor();
        Optional<CodeSpan> fault =
                checked.fault().map(place -> CodeSpan.of(checked.source(), place.start(), place.end()));
        lab.goTo(checked.function()
                .map(function -> OpeningStep.of(StepCursor.start(function, numbers()), fault))
                .orElseGet(() ->
                        StepCursor.start(before.test().listing(), numbers()).last()));
    }
}
