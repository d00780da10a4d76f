package hitboxlab.lang.run;

import hitboxlab.check.names.Vocabulary;
import hitboxlab.lang.syntax.Operator;
import hitboxlab.lang.syntax.SourceRange;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The functions that code needs for moving things, beyond those of a hit test. */
final class MovingFunctions {
    private static final Pattern ACCESSOR = Pattern.compile("([gGsS]et|[iI]s(?=[A-Z_]))_?(\\w)(\\w*)");

    private static final Map<String, Operator> ON_A_VECTOR = Map.of(
            "add",
            Operator.PLUS,
            "sub",
            Operator.MINUS,
            "mult",
            Operator.TIMES,
            "scl",
            Operator.TIMES,
            "div",
            Operator.DIVIDE);

    private final Run run;
    private final RectangleMethods rectangles;
    private final ListFunctions lists;

    MovingFunctions(Run run) {
        this.run = run;
        rectangles = new RectangleMethods(run);
        lists = new ListFunctions(run);
    }

    /** Null if there is no such function. For a method, its object is the first argument. */
    @Nullable
    Value call(String name, List<Value> all, SourceRange at) {
        if (all.isEmpty()) {
            return null;
        }
        Value value = rectangles.call(name, all, at);
        if (value == null) {
            value = lists.call(name, all, at);
        }
        if (value == null && all.get(0) instanceof Value.Fields object) {
            value = onObject(object, name, all.subList(1, all.size()), at);
        }
        return value == null ? onNumbers(name.toLowerCase(Locale.ROOT), all, at) : value;
    }

    private @Nullable Value onNumbers(String name, List<Value> all, SourceRange at) {
        return switch (name + "/" + all.size()) {
            case "sign/1", "signum/1", "signf/1", "signi/1", "sgn/1" -> each(all, at, parts -> sign(parts.get(0), at));
            case "copysign/2" ->
                run.operations.calculate(run.builtIns.abs(all.get(0), at), Operator.TIMES, side(all.get(1), at), at);
            case "clamp/3", "clampf/3", "clampi/3", "constrain/3" -> each(all, at, parts -> clamped(parts, at));
            default -> null;
        };
    }

    private Value each(List<Value> all, SourceRange at, Function<List<Value>, Value> operation) {
        return run.vectors.is(all.get(0)) ? run.vectors.map(all, at, operation) : operation.apply(all);
    }

    /** Unity's Mathf.Sign takes zero as positive. */
    private Value sign(Value value, SourceRange at) {
        int sign = (int) Math.signum(Operations.approximately(run.operations.numeric(value, at)));
        return run.quote(at).startsWith("Mathf.") ? side(value, at) : run.arithmetic.whole(sign);
    }

    private Value side(Value value, SourceRange at) {
        return run.arithmetic.whole(Operations.approximately(run.operations.numeric(value, at)) < 0 ? -1 : 1);
    }

    private Value clamped(List<Value> numbers, SourceRange at) {
        Value notBelow = run.builtIns.extreme(numbers.subList(0, 2), Operator.GREATER, at);
        return run.builtIns.extreme(List.of(notBelow, numbers.get(2)), Operator.LESS, at);
    }

    private @Nullable Value onObject(Value.Fields object, String name, List<Value> rest, SourceRange at) {
        if (rest.isEmpty() && name.matches("copy|clone|Clone|cpy|duplicate|dict|structuredClone")) {
            return object.copy();
        } else if (object.shape == Value.Fields.Shape.VECTOR) {
            return rest.isEmpty() ? null : changed(object, name, rest, at);
        }
        Matcher accessor = ACCESSOR.matcher(name);
        if (!accessor.matches() || (object.origin == null && object.shape == Value.Fields.Shape.PLAIN)) {
            return null;
        }
        String field = accessor.group(2).toLowerCase(Locale.ROOT) + accessor.group(3);
        if (accessor.group(1).equalsIgnoreCase("set") && rest.size() == 1) {
            return run.members.assign(object, field, rest.get(0), at);
        }
        return rest.isEmpty() ? run.members.field(object, Vocabulary.isSure(name) ? name : field, at) : null;
    }

    /** In Processing, p5.js and libGDX a vector's methods change the vector itself. */
    private @Nullable Value changed(Value.Fields vector, String name, List<Value> rest, SourceRange at) {
        Operator operator = ON_A_VECTOR.get(name);
        if (operator == null && !name.equals("set")) {
            return null;
        }
        Value other = rest.size() > 1 ? Vectors.of(rest.get(0), rest.get(1)) : rest.get(0);
        boolean isStatic = run.quote(at).matches("(PVector|p5\\.Vector)\\..*");
        Value result = operator == null ? other : run.vectors.apply(vector, operator, other, at);
        if (!isStatic) {
            run.vectors.become(vector, result, at);
        }
        return isStatic ? result : vector;
    }
}
