package hitboxlab.explore;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.lab.file.SceneFile;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.LabState;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.state.Model;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import hitboxlab.widgets.LayoutMode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Explore's lab, and what Explore alone adds to a lab: the layers, the code's language, and hiding the answer. */
public final class ExploreModel extends Model {
    private final Lab lab;
    private final boolean firstRun;
    private final Set<Layer> layers = EnumSet.of(Layer.CENTERS, Layer.HALVES, Layer.OFFSETS);
    private Optional<Boolean> codeWanted = Optional.empty();
    private Supplier<Optional<SceneFile>> storedForEngines = Optional::empty;
    private @Nullable Engines engines;
    private boolean showsEngines;
    private boolean concealed;
    private int cluesShown;
    private long sceneOfClues;
    /** The lab as it was when the last clue gave the verdict away. */
    private @Nullable LabState revealedAt;

    public ExploreModel(Lab lab, boolean firstRun) {
        this.lab = lab;
        this.firstRun = firstRun;
        sceneOfClues = lab.sceneId();
        lab.showWhole();
        lab.listen(this::followTheScene);
    }

    public Lab lab() {
        return lab;
    }

    boolean isFirstRun() {
        return firstRun;
    }

    /** Whether the user has yet to move a rectangle, in this run or an earlier one. */
    public boolean needsHint() {
        return firstRun && lab.isUntouched();
    }

    public CodeLanguage codeLanguage() {
        return lab.state().cursor().shownLanguage();
    }

    public void setCodeLanguage(CodeLanguage language) {
        lab.goTo(lab.state().cursor().shownIn(language));
        changed();
    }

    /** Until the user says otherwise, the code is folded away wherever it would squeeze the board. */
    boolean showsTheCode(LayoutMode mode) {
        return codeWanted.orElse(mode == LayoutMode.WIDE);
    }

    public void showTheCode(boolean shown) {
        codeWanted = Optional.of(shown);
        changed();
    }

    /** It is made on first use, so that the start does not wait for it. */
    public Engines engines() {
        if (engines == null) {
            engines = new Engines(lab);
        }
        return engines;
    }

    public boolean showsEngines() {
        return showsEngines;
    }

    public void findEnginesSceneIn(Supplier<Optional<SceneFile>> store) {
        storedForEngines = store;
    }

    /** Shows the tab on the scene that was last worked on there, or else on a touching pair. */
    public void openEngines() {
        boolean wasOpen = showsEngines;
        showEngines();
        if (!wasOpen && !engines().ownsTheScene()) {
            Optional<SceneFile> stored = storedForEngines.get();
            engines()
                    .offer(
                            stored.map(SceneFile::scene).orElse(engines().touchingPair()),
                            stored.map(SceneFile::numbers).orElse(NumberKind.EXACT));
        }
    }

    /** Shows the tab for a scene that the caller is about to load. */
    public void showEngines() {
        if (!showsEngines) {
            lab.endGesture();
            engines().enter();
            showsEngines = true;
        }
        concealed = false;
        showTheCode(true);
    }

    public void closeEngines() {
        if (showsEngines) {
            engines().leave();
            showsEngines = false;
            changed();
        }
    }

    public boolean isOn(Layer layer) {
        return layers.contains(layer);
    }

    public void setOn(Layer layer, boolean on) {
        if (on) {
            layers.add(layer);
        } else {
            layers.remove(layer);
        }
        changed();
    }

    /** Whether the teacher has hidden the verdict and the numbers while presenting, to let the class predict. */
    public boolean isConcealed() {
        return concealed;
    }

    public void toggleConcealed() {
        concealed = !concealed;
        cluesShown = 0;
        revealedAt = null;
        changed();
    }

    /** Shows one more of the hidden layers, and the verdict after the last. */
    void revealNext() {
        if (cluesShown < clues().size()) {
            cluesShown++;
        } else {
            concealed = false;
            revealedAt = lab.state();
        }
        changed();
    }

    /** Also just after the verdict was revealed, so that one press too many can be taken back. */
    boolean canHideAClue() {
        return concealed || lab.state().equals(revealedAt);
    }

    void hideLastClue() {
        if (concealed) {
            cluesShown = Math.max(0, Math.min(cluesShown, clues().size()) - 1);
        }
        concealed = true;
        changed();
    }

    /** Another scene is shown whole. It is a new question, and so is another case. A drag is a "what if" about the same one. */
    private void followTheScene() {
        boolean isAnother = lab.sceneId() != sceneOfClues;
        sceneOfClues = lab.sceneId();
        if (cluesShown > 0 && (isAnother || lab.slide().isPresent())) {
            cluesShown = 0;
            revealedAt = null;
            changed();
        }
        if (isAnother) {
            lab.showWhole();
        }
    }

    /** The whole picture, or as much of it as the steps have built. */
    public Marks marks() {
        if (lab.state().isWhole()) {
            return wholeMarks();
        }
        Marks marks = new Marks(
                marksOf(layersInUse()), EnumSet.allOf(Axis.class), lab.step().highlight());
        return (lab.state().cursor().isLast() ? marks : withoutPush(marks))
                .builtUpTo(lab.state().cursor(), lab.arrival());
    }

    public Marks wholeMarks() {
        return new Marks(marksOf(layersInUse()), EnumSet.allOf(Axis.class), Highlight.NONE);
    }

    /** What the class sees while the answer is hidden. */
    public Marks concealedMarks() {
        List<Layer> revealed = clues().stream().limit(cluesShown).toList();
        Set<Highlight.Topic> topics = EnumSet.noneOf(Highlight.Topic.class);
        revealed.forEach(layer -> topics.addAll(layer.topics));
        Marks marks = wholeMarks().concealing(lab.state().cursor(), topics);
        return revealed.contains(Layer.PUSH) ? marks : withoutPush(marks);
    }

    private static Marks withoutPush(Marks marks) {
        return marks.without(Mark.PUSH).without(Mark.PUSH_NOTE);
    }

    private static Set<Mark> marksOf(List<Layer> shown) {
        Set<Mark> marks = EnumSet.of(Mark.RULERS, Mark.SIGN, Mark.CONTACT, Mark.PLOT);
        shown.forEach(layer -> marks.addAll(layer.marks));
        return marks;
    }

    private List<Layer> layersInUse() {
        HitTest test = lab.state().cursor().test();
        List<Layer> used = new ArrayList<>();
        for (Layer layer : Layer.values()) {
            if (layer.appliesTo(test) && (layer == Layer.EDGES || layers.contains(layer))) {
                used.add(layer);
            }
        }
        return used;
    }

    /** The layers that are on and would draw something. */
    private List<Layer> clues() {
        List<Layer> clues = layersInUse();
        clues.removeIf(layer -> layer == Layer.PUSH && lab.scene().contact() != Contact.OVERLAPPING);
        return clues;
    }
}
