package hitboxlab.mycode.model;

import hitboxlab.check.Choices;
import hitboxlab.check.Convention;
import hitboxlab.check.Repair;
import hitboxlab.check.Report;
import hitboxlab.files.storage.DraftFolder;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.state.Background;
import hitboxlab.state.Model;
import hitboxlab.steps.CodePlace;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A draft that is checked whenever it changes, with what the learner has said about it. */
public abstract class CodeTool extends Model {
    /** Code to start from. */
    public interface Start {
        Message title();

        /** Its comments are in the language of the interface. */
        String text(CodeLanguage language, Translator words);

        /** The stretch of its text at which the learner is to begin typing. */
        CodePlace firstPlaceIn(String text);
    }

    private final Draft draft;
    private final Background listingDrafts;
    private final DraftChoices choices;
    private final Repairs repairs;
    private boolean busy = true;
    private boolean afterTyping;
    private @Nullable Runnable whenChecked;
    private CodeLanguage lastLanguage = HitTest.USUAL_LANGUAGE;
    private Optional<CodeLanguage> languageRead = Optional.empty();
    private long lastDraftId = -1;

    CodeTool(Draft draft, Executor window) {
        this.draft = draft;
        listingDrafts = new Background(window);
        choices = new DraftChoices(draft);
        repairs = new Repairs(this, draft);
        draft.listen(this::followDraft);
    }

    public abstract List<Start> starts();

    /** How the last code that could be read was taken to hold a rectangle. */
    public abstract Optional<Convention> convention();

    /** While the tool is busy it is out of date. */
    public abstract Optional<Report> lastReport();

    /** For the draft as it stands. */
    abstract Optional<Repair> repair();

    abstract void checkInBackground(boolean afterPause);

    void beforeRepair() {}

    void draftChanged(boolean isOtherCode) {}

    public Draft draft() {
        return draft;
    }

    public Repairs repairs() {
        return repairs;
    }

    /** From a change of the draft or of how it is read, until its check has ended. */
    public boolean isBusy() {
        return busy;
    }

    /** Whether the latest check came of typing, and was not asked for. */
    public boolean isAfterTyping() {
        return afterTyping;
    }

    void forgetTyping() {
        afterTyping = false;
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
        return choices.of(draftId).language().or(() -> languageRead.filter(any -> draftId == lastDraftId));
    }

    /** For colors and starters, which need a language even when the text gives no clue. */
    public CodeLanguage language() {
        return choices().language().orElse(lastLanguage);
    }

    public void start(Start start, CodeLanguage language, Translator words) {
        draft.begin(start.text(language, words));
        choose(Choices.NONE.in(language));
    }

    /** Which starter the draft is, if nothing has been changed in it. */
    public Optional<Start> untouchedStarter(Translator words) {
        return starts().stream()
                .filter(start -> start.text(language(), words).equals(draft.text()))
                .findFirst();
    }

    /** Reads the stored drafts in the background, and hands them over on the window's thread. */
    public void withEarlierDrafts(Consumer<List<DraftFolder.Entry>> then) {
        String current = draft.text();
        listingDrafts.run(() -> draft.earlierThan(current), List.of(), then);
    }

    /** Without waiting for a pause in the typing. */
    public final void check() {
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

    private void followDraft() {
        busy = true;
        whenChecked = null;
        // A repair was found under the present choices, so it keeps them however much of the text it changes.
        draftChanged(choices.followDraft(repairs.followDraft()));
        startCheck(true);
    }

    private void startCheck(boolean afterPause) {
        busy = true;
        afterTyping = afterPause;
        checkInBackground(afterPause);
        changed();
    }

    /** The result is shown before anything that was waiting for it runs. */
    void endCheck(long draftId, Optional<CodeLanguage> language, Runnable show) {
        busy = false;
        lastDraftId = draftId;
        languageRead = language;
        lastLanguage = language.orElse(language());
        show.run();
        Optional<Runnable> waiting = Optional.ofNullable(whenChecked);
        whenChecked = null;
        waiting.ifPresent(Runnable::run);
    }
}
