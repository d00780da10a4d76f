package hitboxlab.mycode.model;

import hitboxlab.code.HitTest;
import hitboxlab.code.Listing;
import hitboxlab.code.bind.Choices;
import hitboxlab.code.bind.Convention;
import hitboxlab.code.bind.Reading;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.files.storage.DraftFolder;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.CodeSpan;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.model.Names;
import hitboxlab.lab.model.StepCursor;
import hitboxlab.mycode.check.Finding;
import hitboxlab.mycode.check.Report;
import hitboxlab.state.Background;
import hitboxlab.state.Model;
import hitboxlab.text.Translator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The learner's draft, what the last check found in it, and a lab in which it runs. Every change is checked. */
public final class FunctionTool extends Model {

    /** How a draft is checked. Tests stand in for it. */
    public interface Checker {
        Report check(String source, Choices choices, NumberKind numbers);
    }

    private final Lab lab = new Lab(MoveHistory.startingAt(ExampleScene.START));
    private final Draft draft;
    private final LiveCheck checking;
    private final Background listingDrafts;
    private final WrongAreas wrongAreas;
    private final DraftChoices choices;
    private final Repairs repairs;
    private boolean busy = true;
    private boolean afterTyping;
    private @Nullable CheckedDraft last;
    private @Nullable Runnable whenChecked;
    private CodeLanguage lastLanguage = HitTest.USUAL_LANGUAGE;
    private Names names = Names.USUAL;
    private Scene checkedScene = ExampleScene.START;
    /** A pair from a game stays on the stage whatever the check finds, until the code changes. */
    private boolean showsAGamesPair;
    /** Set while the Numbers switch stands where a proviso put it, which holds only for that code. */
    private @Nullable NumberKind numbersBeforeProviso;

    public FunctionTool(Draft draft, Checker checker, Executor window) {
        this.draft = draft;
        checking = new LiveCheck(checker, window, this::show);
        listingDrafts = new Background(window);
        wrongAreas = new WrongAreas(window);
        choices = new DraftChoices(draft);
        repairs = new Repairs(this, draft);
        draft.listen(this::followDraft);
        lab.listen(() -> {
            wrongAreas.update(lab, runsInLab() && describesScene());
            changed();
        });
        check();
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

    public Repairs repairs() {
        return repairs;
    }

    public NumberKind numbers() {
        return lab.state().cursor().numbers();
    }

    /** From a change of the draft or of how it is read, until its check has ended. */
    public boolean isBusy() {
        return busy;
    }

    /** Whether the latest check came of typing, and was not asked for. */
    public boolean isAfterTyping() {
        return afterTyping;
    }

    /** What the panels and the lab show. While the tool is busy it is out of date, and must be shown as such. */
    public Optional<CheckedDraft> last() {
        return Optional.ofNullable(last);
    }

    /** It is always about the draft as it stands. */
    public Optional<CheckedDraft> checked() {
        return last().filter(any -> !busy);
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

    public Choices choices() {
        return choices.of(draft.id());
    }

    public void choose(Choices next) {
        if (!next.equals(choices())) {
            choices.set(next);
            check();
        }
    }

    /** The language that was chosen for a draft, or else the one that it was last read in. */
    public Optional<CodeLanguage> languageOf(long draftId) {
        return choices.of(draftId)
                .language()
                .or(() -> last().filter(checked -> checked.draftId() == draftId)
                        .flatMap(checked -> checked.report().language()));
    }

    /** For colors and starters, which need a language even when the text gives no clue. */
    public CodeLanguage language() {
        return choices().language().orElse(lastLanguage);
    }

    public Optional<Convention> convention() {
        return last().flatMap(checked -> checked.report().listing())
                .map(read -> read.reading().convention());
    }

    public void start(Starter starter, CodeLanguage language, Translator words) {
        draft.begin(starter.text(language, words));
        choose(Choices.NONE.in(language));
    }

    /** Which starter the draft is, if nothing has been changed in it. */
    public Optional<Starter> untouchedStarter(Translator words) {
        return Stream.of(Starter.values())
                .filter(starter -> starter.text(language(), words).equals(draft.text()))
                .findFirst();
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
        return !runsInLab() || readingInLab().sizes().allows(lab.scene());
    }

    public void fitSizes() {
        if (!describesScene()) {
            lab.load(MoveHistory.startingAt(readingInLab().fitting().apply(lab.scene())));
        }
    }

    private Reading readingInLab() {
        return last().flatMap(CheckedDraft::function).orElseThrow().reading();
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

    /** Reads the stored drafts in the background, and hands them over on the window's thread. */
    public void withEarlierDrafts(Consumer<List<DraftFolder.Entry>> then) {
        String current = draft.text();
        listingDrafts.run(() -> draft.earlierThan(current), List.of(), then);
    }

    /** Without waiting for a pause in the typing. */
    public void check() {
        startCheck(false);
    }

    /** Runs the action once the present text has its verdict. More typing before then calls it off. */
    public void whenChecked(Runnable action) {
        if (busy) {
            whenChecked = action;
            check();
        } else {
            action.run();
        }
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
        afterTyping = false;
        lab.load(moves);
        checked().ifPresent(this::openInLab);
    }

    private void followDraft() {
        busy = true;
        showsAGamesPair = false;
        whenChecked = null;
        // A repair was found under the present choices, so it keeps them however much of the text it changes.
        if (choices.followDraft(repairs.followDraft()) && numbersBeforeProviso != null) {
            setNumbers(numbersBeforeProviso);
        }
        startCheck(true);
    }

    private void startCheck(boolean afterPause) {
        busy = true;
        afterTyping = afterPause;
        checking.start(draft, choices(), numbers(), afterPause);
        changed();
    }

    private void show(CheckedDraft checked) {
        boolean sameDraft = last != null && last.draftId() == checked.draftId();
        busy = false;
        last = checked;
        lastLanguage = checked.report().language().orElse(language());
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
        Optional<Runnable> waiting = Optional.ofNullable(whenChecked);
        whenChecked = null;
        waiting.ifPresent(Runnable::run);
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
