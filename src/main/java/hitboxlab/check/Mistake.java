package hitboxlab.check;

import hitboxlab.check.recognize.PastedTest;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Mistakes that people make. A file holds the scene on which the mistake looks right, then its listing for the
 * bug hunt, then other spellings of it that the search can recognize.
 */
public enum Mistake {
    NO_ABS(5),
    OR(5),
    WIDTH_FOR_HEIGHT(3),
    CENTER_FOR_CORNER(1),
    Y_UP(3),
    CORNERS(1),
    OPERATOR(5),
    INT_HALVES(3),
    CUT_FRACTIONS(1),
    NEGATIVE_SIZE(1),
    ROUNDING(5);

    private static final Map<Mistake, List<PastedTest>> READ = new ConcurrentHashMap<>();

    private static final Map<Mistake, PastedTest> SHOWN = new ConcurrentHashMap<>();

    private final int faultyLine;

    Mistake(int faultyLine) {
        this.faultyLine = faultyLine;
    }

    /** The first line of its listing that a fix would change. Lines count from 1. */
    public int faultyLine() {
        return faultyLine;
    }

    private List<String> blocks() {
        return List.of(Resources.text("mistakes/" + Message.slug(this) + ".txt").split("\n\n", -1));
    }

    public Scene start() {
        return Scene.of(
                Stream.of(blocks().get(0).split("[,\\s]+")).map(BigDecimal::new).toList());
    }

    public PastedTest listing() {
        return SHOWN.computeIfAbsent(this, mistake -> spellings().get(0).recognized());
    }

    public List<PastedTest> spellings() {
        return READ.computeIfAbsent(
                this, mistake -> blocks().stream().skip(1).map(PastedTest::own).toList());
    }

    /** In the hunt a hit means overlapping, as in the center test. */
    public boolean shows(Scene scene, NumberKind numbers) {
        return listing().answer(scene, numbers).hit() != (scene.contact() == Contact.OVERLAPPING);
    }

    public Message hint() {
        return Message.of("mistake.hint." + Message.slug(this));
    }

    public Message explanation() {
        return Message.of("mistake.is." + Message.slug(this));
    }

    public Message fix() {
        return Message.of("mistake.fix." + Message.slug(this));
    }
}
