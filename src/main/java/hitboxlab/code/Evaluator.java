package hitboxlab.code;

import static java.util.Objects.requireNonNull;

import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out expressions, and counts steps and depth against the limits. */
final class Evaluator {
    /** Statements, calls and brackets each nest up to the limit, and here they add up. */
    private static final int DEEPEST = 3 * Limits.DEPTH;

    private final Interpreter run;
    private final @Nullable Map<SourceRange, Value> latest;
    private final Set<String> getting = new HashSet<>();
    private int depth;
    int steps;

    Evaluator(Interpreter run, boolean recording) {
        this.run = run;
        latest = recording ? new IdentityHashMap<>() : null;
    }

    void descend(SourceRange at) {
        if (++steps > Limits.STEPS) {
            throw at.refusal("code.steps", Limits.STEPS);
        } else if (++depth > DEEPEST) {
            throw at.refusal("code.deep", Limits.DEPTH);
        }
    }

    void ascend() {
        depth--;
    }

    Value value(Expression expression, Scope scope) {
        descend(expression.span());
        Value value = compute(expression, scope);
        ascend();
        if (latest != null) {
            latest.put(expression.span(), value);
        }
        return value;
    }

    /** What a part just gave. One that && or || passed over is looked up if that can have no effect. */
    @Nullable
    Value recall(Expression part, Scope scope) {
        Value value = latest == null ? null : latest.get(part.span());
        if (value == null && part instanceof Expression.Name name) {
            return scope.get(name.name());
        } else if (value == null
                && part instanceof Expression.Member member
                && member.owner() instanceof Expression.Name owner
                && scope.get(owner.name()) instanceof Value.Fields object
                && !run.program.helpers().containsKey(member.name())) {
            return run.rectangles.field(object, member.name(), part.span());
        }
        return value;
    }

    private Value compute(Expression expression, Scope scope) {
        if (expression instanceof Expression.Name name) {
            return variable(name, scope);
        } else if (expression instanceof Expression.Member member) {
            return field(value(member.owner(), scope), member.name(), scope, member.span());
        } else if (expression instanceof Expression.Chain chain) {
            return chain(chain, scope);
        } else if (expression instanceof Expression.Numeral numeral) {
            return run.arithmetic.literal(numeral.number(), numeral.kind(), numeral.span());
        } else if (expression instanceof Expression.Call call) {
            return call(call, scope);
        } else if (expression instanceof Expression.Form form) {
            return form(form, scope);
        } else if (expression instanceof Expression.Struct struct) {
            Value.Fields object = new Value.Fields(null);
            for (int i = 0; i < struct.names().size(); i++) {
                object.assigned.put(
                        Role.plain(struct.names().get(i)), value(struct.parts().get(i), scope));
            }
            return object;
        }
        return ((Expression.Constant) expression).value();
    }

    /** In a method, a name on its own may be a field of this. */
    private Value variable(Expression.Name name, Scope scope) {
        Value value = scope.get(name.name());
        Value self = value == null ? scope.get(Inputs.THIS) : null;
        if (self != null
                && (Rectangles.knows(name.name()) || run.program.helpers().containsKey(name.name()))) {
            return field(self, name.name(), scope, name.span());
        } else if (value == null) {
            throw name.span().refusal("code.unknown", BadInput.quote(name.name()));
        }
        return value;
    }

    Value field(Value owner, String name, Scope scope, SourceRange at) {
        Routine getter = run.program.helpers().get(name);
        if (getter != null
                && !getting.contains(name)
                && owner instanceof Value.Fields object
                && object.rectangle != null
                && getter.parameters().size() == (run.program.python() ? 1 : 0)) {
            // Inside its own getter, a name is the plain field.
            getting.add(name);
            Value got = run.call(getter, owner, List.of(), scope, at);
            getting.remove(name);
            return got;
        }
        Value value = owner instanceof Value.Fields object ? run.rectangles.field(object, name, at) : null;
        if (value == null) {
            throw at.refusal("code.field", BadInput.quote(name));
        }
        return value;
    }

    /** A rectangle counts as the list x, y, width, height. */
    Value item(Value list, int index, SourceRange at) {
        if (list instanceof Value.Items items
                && index >= 0
                && index < items.items().size()) {
            return items.items().get(index);
        } else if (list instanceof Value.Fields object && object.rectangle != null && index >= 0 && index < 4) {
            return run.rectangles.number(object.rectangle, Inputs.at(index), at);
        }
        throw at.refusal("code.index", index);
    }

    private Value form(Expression.Form form, Scope scope) {
        SourceRange at = form.span();
        if (form.shape() == Expression.Shape.LIST) {
            return new Value.Items(values(form.parts(), scope));
        }
        Value first = value(form.parts().get(0), scope);
        return switch (form.shape()) {
            case NOT -> new Value.Truth(!first.holds());
            case NEGATE ->
                run.arithmetic.apply(
                        run.arithmetic.make(BigDecimal.ZERO, NumberKind.INT, at),
                        Operator.MINUS,
                        number(first, at),
                        at);
            case CAST ->
                run.arithmetic.convert(number(first, at), requireNonNull(NumberKind.declaredAs(form.label())), at);
            case CHOOSE -> value(form.parts().get(first.holds() ? 1 : 2), scope);
            case INDEX ->
                item(
                        first,
                        number(value(form.parts().get(1), scope), at).number().intValue(),
                        at);
            default -> first;
        };
    }

    private Value chain(Expression.Chain chain, Scope scope) {
        Value result = value(chain.parts().get(0), scope);
        Value previous = result;
        for (int i = 0; i < chain.links().size(); i++) {
            Operator operator = chain.links().get(i).operator();
            boolean chained = operator.compares() && run.program.python();
            if (operator == Operator.OR
                    ? result.holds()
                    : (operator == Operator.AND || (chained && i > 0)) && !result.holds()) {
                return result;
            }
            Value right = value(chain.parts().get(i + 1), scope);
            result = apply(
                    chained ? previous : result,
                    operator,
                    right,
                    chain.links().get(i).symbol().span());
            previous = right;
        }
        return result;
    }

    private Value apply(Value left, Operator operator, Value right, SourceRange at) {
        return switch (operator) {
            case OR, AND -> right;
            case BITWISE_OR -> new Value.Truth(truth(left, at) || truth(right, at));
            case BITWISE_AND -> new Value.Truth(truth(left, at) && truth(right, at));
            case BITWISE_XOR -> new Value.Truth(truth(left, at) != truth(right, at));
            case EQUAL -> new Value.Truth(same(left, right, at));
            case UNEQUAL -> new Value.Truth(!same(left, right, at));
            case LESS -> new Value.Truth(compare(left, right, at) < 0);
            case AT_MOST -> new Value.Truth(compare(left, right, at) <= 0);
            case GREATER -> new Value.Truth(compare(left, right, at) > 0);
            case AT_LEAST -> new Value.Truth(compare(left, right, at) >= 0);
            default -> run.arithmetic.apply(number(left, at), operator, number(right, at), at);
        };
    }

    private static boolean truth(Value value, SourceRange at) {
        if (!(value instanceof Value.Truth)) {
            throw at.refusal("code.bits");
        }
        return value.holds();
    }

    private boolean same(Value left, Value right, SourceRange at) {
        boolean numeric = Stream.of(left, right)
                .allMatch(value -> value instanceof Value.Quantity || value instanceof Value.Truth);
        return numeric ? compare(left, right, at) == 0 : !(left instanceof Value.Items) && left.equals(right);
    }

    private int compare(Value left, Value right, SourceRange at) {
        return run.arithmetic.compare(number(left, at), number(right, at), at);
    }

    /** True counts as 1, which is what makes a < b < c a silent mistake in JavaScript. */
    private Value.Quantity number(Value value, SourceRange at) {
        if (value instanceof Value.Quantity number) {
            return number;
        } else if (value instanceof Value.Truth) {
            return run.arithmetic.make(value.holds() ? BigDecimal.ONE : BigDecimal.ZERO, NumberKind.INT, at);
        }
        throw at.refusal("code.not-number", BadInput.quote(value.text(Decimals::brief)));
    }

    private List<Value> values(List<Expression> expressions, Scope scope) {
        List<Value> values = new ArrayList<>();
        for (Expression expression : expressions) {
            values.add(value(expression, scope));
        }
        return values;
    }

    private Value call(Expression.Call call, Scope scope) {
        Routine helper = run.program.helpers().get(call.name());
        if (Calls.isBuiltIn(call)) {
            return builtIn(call, values(call.arguments(), scope));
        }
        // The owner of a static helper is a class's name, which has no value.
        boolean isStatic =
                helper != null && call.owner() instanceof Expression.Name name && scope.get(name.name()) == null;
        Value owner = call.owner() == null || isStatic ? null : value(call.owner(), scope);
        if (helper != null) {
            return run.call(helper, owner, values(call.arguments(), scope), scope, call.span());
        }
        return owner == null
                ? variable(new Expression.Name(call.name(), call.span()), scope)
                : field(owner, call.name(), scope, call.span());
    }

    private Value builtIn(Expression.Call call, List<Value> arguments) {
        SourceRange at = call.span();
        String name = call.name().toLowerCase(Locale.ROOT);
        boolean several = name.equals("min") || name.equals("max");
        List<Value> all =
                arguments.size() == 1 && arguments.get(0) instanceof Value.Items list ? list.items() : arguments;
        steps += all.size() - arguments.size();
        if (all.isEmpty() || (!several && arguments.size() != 1)) {
            throw at.refusal("code.arguments", call.name(), arguments.size());
        }
        Value first = arguments.get(0);
        return switch (name) {
            case "all" -> new Value.Truth(all.stream().allMatch(Value::holds));
            case "any" -> new Value.Truth(all.stream().anyMatch(Value::holds));
            case "bool", "boolean" -> new Value.Truth(first.holds());
            case "min", "max" -> extreme(all, name.equals("min") ? -1 : 1, at);
            case "int" -> run.arithmetic.convert(number(first, at), NumberKind.LONG, at);
            case "float" -> run.arithmetic.convert(number(first, at), NumberKind.DOUBLE, at);
            case "floor" ->
                run.arithmetic.make(
                        number(first, at).number().setScale(0, RoundingMode.FLOOR),
                        number(first, at).kind(),
                        at);
            default ->
                run.arithmetic.make(
                        number(first, at).number().abs(), number(first, at).kind(), at);
        };
    }

    private Value extreme(List<Value> values, int sign, SourceRange at) {
        Value.Quantity best = number(values.get(0), at);
        for (Value value : values) {
            Value.Quantity next = number(value, at);
            best = run.arithmetic.convert(
                    sign * compare(next, best, at) > 0 ? next : best, Arithmetic.wider(next, best), at);
        }
        return best;
    }
}
