package hitboxlab.app;

import hitboxlab.diagnosis.Finding;
import hitboxlab.diagnosis.Mistake;
import hitboxlab.diagnosis.Search;
import hitboxlab.diagnosis.Shading;
import hitboxlab.files.Pasted;
import hitboxlab.files.Settings;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.Example;
import hitboxlab.lab.HitTest;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Model;
import hitboxlab.lab.Moves;
import hitboxlab.lab.Place;
import hitboxlab.listing.Listing;
import hitboxlab.listing.NumberKind;
import hitboxlab.text.BadInput;
import hitboxlab.text.Resources;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** My Code: a lab of its own, and the three tools that choose what runs in it. */
public final class Workbench extends Model {
    public enum Tool {
        ENGINES,
        FUNCTION,
        HUNT
    }

    /** A paste, for as long as its result is on the stage. */
    public record Reading(Pasted pasted, Which selected, Pasted.Layout layout, Scene result) {}

    private record Checked(@Nullable Listing listing, Finding finding) {}

    private final Lab lab = new Lab(Moves.startingAt(Example.START));
    private final Settings settings;
    private final Background checking;
    private final Background shader;
    private final Map<Tool, Moves> scenes = new EnumMap<>(Tool.class);
    private Tool tool = Tool.ENGINES;
    private String draft;
    private boolean editing = true;
    private boolean busy;
    private NumberKind checkedIn = NumberKind.EXACT;
    private @Nullable Listing function;
    private @Nullable Finding finding;
    private @Nullable Reading reading;
    private Shading.@Nullable Key shaded;
    private Shading shading = Shading.NONE;
    private Mistake hunted = Mistake.NO_ABS;
    private boolean hinted;
    private boolean caught;

    Workbench(Settings settings, java.util.concurrent.Executor window) {
        this.settings = settings;
        checking = new Background(window);
        shader = new Background(window);
        draft = settings.get("draft", text -> text).orElseGet(() -> Resources.text("listings/first-draft.txt"));
        lab.listen(this::follow);
    }

    public Lab lab() {
        return lab;
    }

    public Tool tool() {
        return tool;
    }

    /** Each tool finds its scene as it left it. */
    public void use(Tool next) {
        if (next != tool) {
            lab.endGesture();
            scenes.put(tool, lab.state().moves());
            tool = next;
            run(
                    next == Tool.HUNT
                            ? hunted.listing()
                            : next == Tool.FUNCTION && function != null ? function : HitTest.CENTER.listing(),
                    scenes.getOrDefault(
                            next,
                            next == Tool.HUNT
                                    ? Moves.startingAt(hunted.start())
                                    : lab.state().moves()));
            if (next == Tool.FUNCTION && !editing && checkedIn != numbers()) {
                check(false);
            }
        }
    }

    private void run(Listing listing, Moves moves) {
        boolean was = caught;
        lab.load(moves);
        lab.goTo(Place.start(listing, numbers()));
        caught = was;
        follow();
    }

    public NumberKind numbers() {
        return lab.state().place().numbers();
    }

    public void setNumbers(NumberKind kind) {
        lab.goTo(lab.state().place().in(kind));
        if (tool == Tool.FUNCTION && (busy || !editing)) {
            check(busy);
        }
    }

    public Optional<Reading> reading() {
        return Optional.ofNullable(reading).filter(last -> tool == Tool.ENGINES && last.result.equals(lab.scene()));
    }

    /** Puts pasted rectangles on the stage; a single one joins the other of the given scene. */
    public void place(Pasted pasted, Scene onto, Which selected, Pasted.Layout layout) {
        use(Tool.ENGINES);
        reading = new Reading(pasted, selected, layout, pasted.onto(onto, selected, layout));
        Scene result = reading.result;
        if (result.withinLimits()) {
            lab.load(Moves.startingAt(result));
        } else {
            lab.edit(ignored -> result);
        }
        changed();
    }

    public String draft() {
        return draft;
    }

    public void setDraft(String text) {
        if (!text.equals(draft)) {
            draft = text;
            settings.put("draft", text);
            checking.cancel();
            busy = false;
            finding = null;
            changed();
        }
    }

    /** Keeps the draft that a paste replaces, since the editor's own undo knows nothing of it. */
    void paste(String text) {
        if (!text.equals(draft)) {
            settings.put("draft.previous", draft);
        }
        setDraft(text);
        check();
    }

    public void swapWithPreviousDraft() {
        settings.get("draft.previous", text -> text).ifPresent(this::paste);
    }

    public boolean isEditing() {
        return tool == Tool.FUNCTION && editing;
    }

    public void edit() {
        use(Tool.FUNCTION);
        editing = true;
        changed();
    }

    public boolean isBusy() {
        return busy;
    }

    public Optional<Finding> finding() {
        return Optional.ofNullable(finding);
    }

    /** The function that the finding is about, if it could be read. */
    public Optional<Listing> function() {
        return Optional.ofNullable(function);
    }

    public void check() {
        use(Tool.FUNCTION);
        check(true);
    }

    private void check(boolean reread) {
        String source = draft;
        NumberKind kind = numbers();
        checkedIn = kind;
        Listing known = reread ? null : function;
        busy = true;
        checking.run(
                () -> {
                    try {
                        Listing listing = known == null ? Listing.read(source) : known;
                        return new Checked(listing, Search.check(listing, kind));
                    } catch (BadInput bad) {
                        return new Checked(null, new Finding.Refused(bad.reason()));
                    }
                },
                this::show);
        changed();
    }

    private void show(Checked checked) {
        busy = false;
        finding = checked.finding;
        editing = finding instanceof Finding.Refused;
        function = editing ? null : checked.listing;
        if (finding instanceof Finding.Failed failed) {
            scenes.put(Tool.FUNCTION, Moves.startingAt(failed.scene()));
        }
        if (tool == Tool.FUNCTION) {
            run(
                    function == null ? HitTest.CENTER.listing() : function,
                    finding instanceof Finding.Failed failed
                            ? Moves.startingAt(failed.scene())
                            : lab.state().moves());
        }
        changed();
    }

    public Shading shading() {
        return shading;
    }

    public Mistake hunted() {
        return hunted;
    }

    /** Goes round the mistakes; a direction of 0 starts this one again. */
    public void hunt(int direction) {
        use(Tool.HUNT);
        List<Mistake> all = List.of(Mistake.values());
        hunted = all.get(Math.floorMod(all.indexOf(hunted) + direction, all.size()));
        hinted = false;
        caught = false;
        run(hunted.listing(), Moves.startingAt(hunted.start()));
    }

    public boolean isHinted() {
        return hinted;
    }

    public void hint() {
        hinted = true;
        changed();
    }

    /** Stays true once the learner has found a scene, so that they can read on and keep dragging. */
    public boolean isCaught() {
        return caught;
    }

    private void follow() {
        Place place = lab.state().place();
        boolean hunting = tool == Tool.HUNT && place.listing().equals(hunted.listing());
        caught |= hunting && lab.slide().isEmpty() && hunted.shows(lab.scene(), numbers());
        Shading.Key wanted =
                (hunting && caught) || (tool == Tool.FUNCTION && place.listing().equals(function))
                        ? Shading.Key.of(place, lab.scene())
                        : null;
        if (!Objects.equals(wanted, shaded)) {
            shaded = wanted;
            shading = Shading.NONE;
            shader.cancel();
            if (wanted != null) {
                shader.run(() -> Shading.of(wanted), done -> {
                    shading = done;
                    changed();
                });
            }
        }
        changed();
    }
}
