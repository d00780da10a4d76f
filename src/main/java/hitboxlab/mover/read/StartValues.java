package hitboxlab.mover.read;

import hitboxlab.code.run.NumberKind;
import hitboxlab.code.run.Value;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Patterns;
import hitboxlab.code.syntax.Program;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The plain values that the rest of a paste gives to names and fields. It goes by the last word of a name. */
final class StartValues {
    private final Map<String, List<Optional<Value>>> given = new HashMap<>();

    /** The mover's own statements say nothing of how a run starts. */
    StartValues(Program program, List<Statement> ofTheMover) {
        program.types().values().forEach(type -> type.fields().values().forEach(this::note));
        Statement.flatten(program.top()).forEach(this::note);
        for (Routine routine : program.routines()) {
            Statement.flatten(routine.body()).stream()
                    .filter(statement -> Statement.indexIn(ofTheMover, statement) < 0)
                    .filter(statement -> Patterns.namesSetBy(statement).stream()
                            .noneMatch(name -> routine.declares(name, program.language())))
                    .forEach(this::note);
        }
    }

    private void note(Statement statement) {
        Expression whole = statement.expression();
        if (whole == null) {
            return;
        } else if (statement instanceof Statement.Declare declare) {
            note(declare.target(), Optional.of(whole));
        }
        for (Expression part : whole.flatten()) {
            if (part instanceof Expression.Assign assign) {
                note(assign.target(), Optional.of(assign.value()).filter(any -> assign.operator() == null));
            } else if (part instanceof Expression.Named named) {
                given.computeIfAbsent(named.name(), any -> new ArrayList<>()).add(plain(named.value()));
            }
        }
    }

    private void note(Expression target, Optional<Expression> value) {
        Expression last = target instanceof Expression.Member member ? member.name() : target;
        if (last instanceof Expression.Name name) {
            given.computeIfAbsent(name.name(), any -> new ArrayList<>()).add(value.flatMap(StartValues::plain));
        }
    }

    private static Optional<Value> plain(Expression expression) {
        if (expression instanceof Expression.Numeral numeral) {
            return Optional.of(
                    Value.of(numeral.number(), numeral.type().equals("int") ? NumberKind.INT : NumberKind.DOUBLE));
        } else if (expression instanceof Expression.Unary unary && unary.sign() == Expression.Sign.MINUS) {
            return plain(unary.operand())
                    .map(value -> value instanceof Value.Quantity number
                            ? Value.of(number.number().negate(), number.kind())
                            : null);
        } else if (expression instanceof Expression.Truth truth) {
            return Optional.of(Value.of(truth.holds()));
        } else if (expression instanceof Expression.Text text) {
            return Optional.of(new Value.Text(text.text()));
        }
        return expression instanceof Expression.Null ? Optional.of(Value.nothing()) : Optional.empty();
    }

    Optional<Value> firstValueOf(String name) {
        return given.getOrDefault(name, List.of()).stream().findFirst().flatMap(value -> value);
    }

    /** Empty if the paste changes it anywhere. */
    Optional<Value> onlyValueOf(String name) {
        return firstValueOf(name).filter(any -> new HashSet<>(given.getOrDefault(name, List.of())).size() == 1);
    }
}
