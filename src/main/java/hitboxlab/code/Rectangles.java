package hitboxlab.code;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The two rectangles as a function sees them. An edge or a center is worked out in the run's own arithmetic. */
final class Rectangles {
    private static final Set<String> ITSELF = Set.of("bounds", "rect", "hitbox", "boundingbox", "boundingclientrect");
    private static final Map<String, List<Role>> POINTS = Map.of(
            "position",
            List.of(Role.X, Role.Y),
            "pos",
            List.of(Role.X, Role.Y),
            "location",
            List.of(Role.X, Role.Y),
            "min",
            List.of(Role.LEFT, Role.TOP),
            "max",
            List.of(Role.RIGHT, Role.BOTTOM),
            "size",
            List.of(Role.WIDTH, Role.HEIGHT),
            "center",
            List.of(Role.CENTER_X, Role.CENTER_Y));

    private final Scene scene;
    private final @Nullable NumberKind declared;

    /** The positions and sizes that the function has assigned to, from which edges and centers then follow. */
    private final Map<Inputs.Input, Value.Quantity> changed = new HashMap<>();

    private final Arithmetic arithmetic;

    Rectangles(Scene scene, Arithmetic arithmetic, @Nullable NumberKind declared) {
        this.declared = declared;
        this.scene = scene;
        this.arithmetic = arithmetic;
    }

    static boolean knows(String name) {
        return Role.of(name) != null || ITSELF.contains(Role.plain(name)) || POINTS.containsKey(Role.plain(name));
    }

    @Nullable
    Value field(Value.Fields object, String name, SourceRange at) {
        String plain = Role.plain(name);
        Value assigned = object.assigned.get(plain);
        Which which = object.rectangle;
        if (assigned != null || which == null) {
            return assigned;
        }
        Role role = Role.of(plain);
        List<Role> point = POINTS.get(plain);
        if (role != null) {
            return number(which, role, at);
        } else if (point == null) {
            return ITSELF.contains(plain) ? object : null;
        }
        Value.Fields pair = new Value.Fields(null);
        for (Role part : point) {
            pair.assigned.put(Message.slug(part.axis()), number(which, part, at));
            pair.assigned.put(Message.slug(part), number(which, part, at));
        }
        return pair;
    }

    Value.Quantity number(Which which, Role role, SourceRange at) {
        Rect rect = scene.get(which);
        Axis axis = role.axis();
        return switch (role) {
            case X, Y, LEFT, TOP -> given(which, axis.pick(Role.X, Role.Y), rect.position(axis), at);
            case WIDTH, HEIGHT -> given(which, axis.pick(Role.WIDTH, Role.HEIGHT), rect.size(axis), at);
            case RIGHT, BOTTOM ->
                arithmetic.apply(
                        given(which, axis.pick(Role.X, Role.Y), rect.position(axis), at),
                        Operator.PLUS,
                        given(which, axis.pick(Role.WIDTH, Role.HEIGHT), rect.size(axis), at),
                        at);
            case HALF_WIDTH, HALF_HEIGHT ->
                arithmetic.apply(
                        given(which, axis.pick(Role.WIDTH, Role.HEIGHT), rect.size(axis), at),
                        Operator.DIVIDE,
                        arithmetic.literal(BigDecimal.valueOf(2), NumberKind.INT, at),
                        at);
            case CENTER_X, CENTER_Y ->
                arithmetic.apply(
                        given(which, axis.pick(Role.X, Role.Y), rect.position(axis), at),
                        Operator.PLUS,
                        number(which, axis.pick(Role.HALF_WIDTH, Role.HALF_HEIGHT), at),
                        at);
        };
    }

    void assign(Value.Fields object, String name, Value value) {
        object.assigned.put(Role.plain(name), value);
        Role role = Role.of(name);
        if (object.rectangle != null && role != null && value instanceof Value.Quantity number) {
            changed.put(new Inputs.Input(object.rectangle, role), number);
        }
    }

    private Value.Quantity given(Which which, Role role, BigDecimal number, SourceRange at) {
        Value.Quantity assigned = changed.isEmpty() ? null : changed.get(new Inputs.Input(which, role));
        return assigned != null
                ? assigned
                : declared == null ? arithmetic.input(number, at) : arithmetic.make(number, declared, at);
    }
}
