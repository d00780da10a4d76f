package hitboxlab.check.mover;

import hitboxlab.check.names.Meaning;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Origin;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.PastedType;
import hitboxlab.recording.Situation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A blueprint says how to make one value that a mover is given, for a rectangle and a velocity. */
sealed interface Blueprint {
    /** The item is the rectangle's place among the walls, or -1 for the player. */
    Value make(Rect rect, Situation situation, int item);

    /** A measure is one of the rectangle's numbers. */
    record Measure(Meaning meaning, NumberKind kind, boolean centered, boolean yUp) implements Blueprint {

        @Override
        public Value make(Rect rect, Situation situation, int item) {
            return Value.of(of(rect), kind);
        }

        BigDecimal of(Rect rect) {
            BigDecimal halves = BigDecimal.valueOf(meaning.feature().halves(centered, yUp));
            BigDecimal past = rect.size(meaning.axis()).multiply(halves).divide(BigDecimal.valueOf(2));
            return meaning.isSize() ? past : rect.position(meaning.axis()).add(past);
        }
    }

    record Velocity(Axis axis, NumberKind kind) implements Blueprint {
        @Override
        public Value make(Rect rect, Situation situation, int item) {
            return Value.of(situation.velocity(axis), kind);
        }
    }

    record Constant(Value value) implements Blueprint {
        @Override
        public Value make(Rect rect, Situation situation, int item) {
            return value;
        }
    }

    record WallCount() implements Blueprint {
        @Override
        public Value make(Rect rect, Situation situation, int item) {
            return Value.of(BigDecimal.valueOf(situation.walls().size()), NumberKind.INT);
        }
    }

    record Walls(Blueprint wall) implements Blueprint {
        @Override
        public Value make(Rect rect, Situation situation, int item) {
            List<Value> walls = new ArrayList<>();
            situation.walls().forEach(each -> walls.add(wall.make(each, situation, walls.size())));
            return Value.list(walls);
        }
    }

    /**
     * A thing is an object with these fields and no others. One of the rectangle's shape also works out its edges and
     * points.
     */
    record Thing(@Nullable PastedType type, Value.Fields.Shape shape, boolean isLibrarys, Map<String, Blueprint> fields)
            implements Blueprint {
        @Override
        public Value.Fields make(Rect rect, Situation situation, int item) {
            Map<String, Value> values = new LinkedHashMap<>();
            fields.forEach((name, field) -> values.put(name, field.make(rect, situation, item)));
            return Value.object(type, shape, new Origin(item, isLibrarys), values);
        }

        /** The leaves are every part that is no object itself, by the names that lead to it. */
        Map<List<String>, Blueprint> leaves() {
            Map<List<String>, Blueprint> leaves = new LinkedHashMap<>();
            fields.forEach((name, field) -> {
                Map<List<String>, Blueprint> inner =
                        field instanceof Thing thing ? thing.leaves() : Map.of(List.of(), field);
                inner.forEach((path, leaf) ->
                        leaves.put(Stream.concat(Stream.of(name), path.stream()).toList(), leaf));
            });
            return leaves;
        }
    }
}
