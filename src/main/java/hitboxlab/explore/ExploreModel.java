package hitboxlab.explore;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.LabState;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.state.Model;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Explore's lab, and what Explore alone adds to a lab: the layers, the code's language, and hiding the answer. */
public final class ExploreModel extends Model {
    private final Lab lab;
    private final boolean firstRun;
    private final Set<Layer> layers = EnumSet.of(Layer.CENTERS, Layer.HALVES, Layer.OFFSETS);
    private boolean concealed;
    private int cluesShown;
    private long sceneOfClues;
    /** The lab as it was when the last clue gave the verdict away. */
    private @Nullable LabState revealedAt;

    public ExploreModel(Lab lab, boolean firstRun) {
        this.lab = lab;
        this.firstRun = firstRun;
        lab.listen(this::hideCluesOfANewQuestion);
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

    /** Another scene or another case is a new question. A drag is a "what if" about the same one. */
    private void hideCluesOfANewQuestion() {
        if (cluesShown > 0 && (lab.sceneId() != sceneOfClues || lab.slide().isPresent())) {
            cluesShown = 0;
            revealedAt = null;
            changed();
        }
        sceneOfClues = lab.sceneId();
    }

    public Marks marks() {
        Set<Mark> shown = EnumSet.of(Mark.RULERS, Mark.SIGN, Mark.CONTACT);
        shown.addAll(clues());
        if (layers.contains(Layer.PUSH)) {
            shown.addAll(List.of(Mark.DEPTHS, Mark.PUSH_NOTE));
        }
        return new Marks(shown, EnumSet.allOf(Axis.class), lab.step().highlight());
    }

    /** What the class sees while the answer is hidden. */
    public Marks concealedMarks() {
        Set<Mark> shown = EnumSet.of(Mark.RULERS, Mark.SIGN);
        clues().stream().limit(cluesShown).forEach(shown::add);
        if (shown.contains(Mark.PUSH)) {
            shown.addAll(List.of(Mark.DEPTHS, Mark.PUSH_NOTE));
        }
        return new Marks(shown, EnumSet.allOf(Axis.class), Highlight.NONE);
    }

    /** The marks that are on and would draw something. */
    private List<Mark> clues() {
        HitTest test = lab.state().cursor().test();
        List<Mark> clues = new ArrayList<>(test == HitTest.EDGE ? List.of(Mark.EDGES) : List.of());
        for (Layer layer : layers) {
            if (layer.appliesTo(test) && (layer != Layer.PUSH || lab.scene().contact() == Contact.OVERLAPPING)) {
                clues.add(layer.mark);
            }
        }
        return clues;
    }
}
