package hitboxlab.code;

import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.text.BadInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the statements and calls of a program on one scene. The paste is never run as code, only walked as a tree. */
final class Interpreter {
    final Program program;
    final Arithmetic arithmetic;
    final Rectangles rectangles;
    private final Evaluator evaluator;
    private final boolean recording;
    private final Scope globals = new Scope(null);
    private final Map<Statement, Trace.Result> results = new LinkedHashMap<>();
    private @Nullable Statement running;

    private Interpreter(Program program, Scene scene, NumberKind kind, boolean recording) {
        this.program = program;
        this.recording = recording;
        arithmetic = new Arithmetic(kind, program.truncates());
        rectangles = new Rectangles(scene, arithmetic, program.fieldType());
        evaluator = new Evaluator(this, recording);
    }

    static Trace run(Program program, Scene scene, NumberKind kind, boolean recording) {
        Interpreter run = new Interpreter(program, scene, kind, recording);
        try {
            boolean hit = run.enter().holds();
            return new Trace(
                    run.results,
                    hit,
                    Optional.empty(),
                    Optional.empty(),
                    run.arithmetic.cutAFraction,
                    run.evaluator.steps + run.arithmetic.cost);
        } catch (Halt halt) {
            return new Trace(
                    run.results,
                    false,
                    Optional.of(halt.fault),
                    Optional.ofNullable(run.running),
                    run.arithmetic.cutAFraction,
                    run.evaluator.steps + run.arithmetic.cost);
        }
    }

    private Value enter() {
        execute(program.globals(), globals);
        Routine entry = program.entry();
        Scope scope = new Scope(globals);
        List<Expression> objects = program.inputs().objects();
        for (int i = 0; i < objects.size(); i++) {
            store(objects.get(i), new Value.Fields(i == 0 ? Which.R1 : Which.R2), null, scope, true);
        }
        program.inputs()
                .numbers()
                .forEach((name, input) ->
                        scope.values.put(name, rectangles.number(input.which(), input.role(), entry.span())));
        for (Routine.Parameter parameter : entry.parameters()) {
            Value given = parameter.fallback() != null
                    ? evaluator.value(parameter.fallback(), scope)
                    : parameter.pattern() instanceof Expression.Name name
                            ? scope.values.getOrDefault(name.name(), new Value.Nothing())
                            : null;
            if (given != null) {
                store(parameter.pattern(), given, parameter.type(), scope, true);
            }
        }
        return Objects.requireNonNullElse(execute(entry.body(), scope), new Value.Nothing());
    }

    Value call(Routine routine, @Nullable Value owner, List<Value> arguments, Scope caller, SourceRange at) {
        Scope scope = new Scope(routine.nested() ? caller : globals);
        List<Value> given = new ArrayList<>(arguments);
        List<Routine.Parameter> parameters = routine.parameters();
        Value self = owner == null ? caller.get(Inputs.THIS) : owner;
        if (owner != null
                && !parameters.isEmpty()
                && parameters.get(0).pattern() instanceof Expression.Name first
                && first.name().equals("self")) {
            given.add(0, owner);
        } else if (self != null) {
            scope.values.put(Inputs.THIS, self);
        }
        if (given.size() < routine.required().size() || given.size() > parameters.size()) {
            throw at.refusal("code.arguments", BadInput.quote(routine.name()), given.size());
        }
        for (int i = 0; i < parameters.size(); i++) {
            Routine.Parameter parameter = parameters.get(i);
            Value value = i < given.size()
                    ? given.get(i)
                    : parameter.fallback() == null ? new Value.Nothing() : evaluator.value(parameter.fallback(), scope);
            store(parameter.pattern(), value, parameter.type(), scope, true);
        }
        Statement calling = running;
        Value returned = Objects.requireNonNullElse(execute(routine.body(), scope), new Value.Nothing());
        running = calling;
        return typed(returned, routine.returns(), at);
    }

    /** Gives the returned value, or null when the statements run out first. */
    private @Nullable Value execute(List<Statement> statements, Scope scope) {
        for (Statement statement : statements) {
            running = statement;
            evaluator.descend(statement.span);
            Value value = evaluator.value(statement.expression, scope);
            // A helper that is called again keeps the record of its first call.
            List<Object> working = recording && !results.containsKey(statement)
                    ? Working.of(statement.expression, part -> evaluator.recall(part, scope))
                    : null;
            if (statement.target != null) {
                value = store(
                        statement.target,
                        value,
                        statement.type,
                        statement.kind() == Statement.Kind.HOIST ? scope.call : scope,
                        statement.kind() != Statement.Kind.ASSIGN || program.python());
            }
            if (working != null) {
                results.put(statement, new Trace.Result(value, working));
            }
            Value returned = switch (statement.kind()) {
                case RETURN -> value;
                case IF ->
                    execute(
                            value.holds() ? statement.body : statement.otherwise,
                            program.python() ? scope : scope.block());
                default -> null;
            };
            evaluator.ascend();
            if (returned != null) {
                return returned;
            }
        }
        return null;
    }

    /** Gives the value as it was stored, which a declared type may have changed. */
    private Value store(Expression target, Value value, @Nullable NumberKind type, Scope scope, boolean local) {
        if (target instanceof Expression.Name name) {
            Scope holder = local ? scope : scope.holderOf(name.name());
            if (type != null) {
                holder.types.put(name.name(), type);
            }
            Value stored = typed(value, holder.types.get(name.name()), target.span());
            holder.values.put(name.name(), stored);
            return stored;
        } else if (target instanceof Expression.Member member
                && evaluator.value(member.owner(), scope) instanceof Value.Fields object) {
            rectangles.assign(object, member.name(), value);
        } else if (target instanceof Expression.Struct struct) {
            for (int i = 0; i < struct.names().size(); i++) {
                store(
                        struct.parts().get(i),
                        evaluator.field(value, struct.names().get(i), scope, struct.span()),
                        null,
                        scope,
                        local);
            }
        } else if (target instanceof Expression.Form list
                && list.shape() == Expression.Shape.LIST
                && !list.parts().isEmpty()) {
            List<Role> roles = value instanceof Value.Fields ? Inputs.unpacked(list.parts()) : List.of();
            for (int i = 0; i < list.parts().size(); i++) {
                Value item = value instanceof Value.Fields object && object.rectangle != null && i < roles.size()
                        ? rectangles.number(object.rectangle, roles.get(i), list.span())
                        : evaluator.item(value, i, list.span());
                store(list.parts().get(i), item, null, scope, local);
            }
        } else {
            throw target.span().refusal("code.target");
        }
        return value;
    }

    private Value typed(Value value, @Nullable NumberKind type, SourceRange at) {
        return type != null && value instanceof Value.Quantity number ? arithmetic.convert(number, type, at) : value;
    }
}
