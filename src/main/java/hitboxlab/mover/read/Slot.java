package hitboxlab.mover.read;

import hitboxlab.code.names.Meaning;
import hitboxlab.code.run.Value;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import java.math.BigDecimal;

/** What the course gives to one name of a mover. */
sealed interface Slot {
    /** Whose number it is. Before is the player as the frame began, and wanted is where the velocity would take it. */
    enum Box {
        PLAYER,
        WALL,
        BEFORE,
        WANTED
    }

    record Measure(Box box, Meaning meaning) implements Slot {
        /** How far past the low edge it lies. A size lies nowhere. */
        BigDecimal offset(Rect rect, boolean centered, boolean yUp) {
            BigDecimal size = rect.size(axis());
            BigDecimal half = size.multiply(new BigDecimal("0.5"));
            return switch (meaning.part()) {
                case POSITION -> centered ? half : BigDecimal.ZERO;
                case LOW -> BigDecimal.ZERO;
                case HIGH, SIZE -> size;
                case CENTER, HALF -> half;
                case TOP -> yUp ? size : BigDecimal.ZERO;
                case BOTTOM -> yUp ? BigDecimal.ZERO : size;
            };
        }

        Axis axis() {
            return meaning.isOn(Axis.X) ? Axis.X : Axis.Y;
        }
    }

    record Velocity(Axis axis) implements Slot {}

    record WallCount() implements Slot {}

    /** A constant, or the value that some state starts a run with. */
    record Start(Value value) implements Slot {}
}
