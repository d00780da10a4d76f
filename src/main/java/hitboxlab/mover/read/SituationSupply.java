package hitboxlab.mover.read;

import static java.util.Objects.requireNonNull;

import hitboxlab.code.bind.Convention;
import hitboxlab.code.run.Inputs;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Supply;
import hitboxlab.code.run.Value;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.TypeName;
import hitboxlab.geometry.Rect;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.util.Optional;

/** Gives a mover the numbers of one frame. A resolver is given one of the walls. */
record SituationSupply(Layout layout, Convention convention, Situation situation, int onlyWall) implements Supply {
    @Override
    public Value first(Outside field, TypeName type, int item) {
        int items =
                layout.walls().equals(Optional.of(field)) ? situation.walls().size() : 0;
        Value built = layout.structure().build(field, item, items, convention, this);
        Slot slot = layout.slots().get(field);
        if (built != null || slot == null) {
            return built == null ? field : built;
        } else if (slot instanceof Slot.Start start) {
            return start.value();
        } else if (slot instanceof Slot.WallCount) {
            return Value.of(BigDecimal.valueOf(situation.walls().size()), NumberKind.INT);
        }
        BigDecimal number = slot instanceof Slot.Measure measure
                ? numberOf(field, rectOf(measure.box(), item))
                : situation.velocity(((Slot.Velocity) slot).axis());
        return Value.of(number, layout.structure().numberKindOf(field));
    }

    private Rect rectOf(Slot.Box box, int item) {
        return switch (box) {
            case PLAYER, BEFORE -> situation.player();
            case WANTED -> situation.wanted();
            case WALL -> situation.walls().get(item < 0 ? onlyWall : item);
        };
    }

    /** For a name that stands for one of a rectangle's numbers. */
    BigDecimal numberOf(Outside leaf, Rect rect) {
        Slot.Measure measure = (Slot.Measure) requireNonNull(layout.slots().get(leaf));
        BigDecimal offset = measure.offset(
                rect,
                layout.structure().isCentered(leaf.parent(), convention),
                convention.yAxis() == Convention.YAxis.UP);
        return measure.meaning().isSize()
                ? offset
                : rect.position(measure.axis()).add(offset);
    }

    @Override
    public Value need(Outside thing, Inputs.Use use, SourceRange at) {
        String outermost = thing.outermost().name();
        if (outermost.startsWith(Outside.UNKNOWN)) {
            throw at.notUnderstood("mover.call", outermost.substring(1));
        }
        throw at.notUnderstood("mover.needs-value", thing.text(Decimals::plain).replaceFirst("^this\\.", ""));
    }
}
