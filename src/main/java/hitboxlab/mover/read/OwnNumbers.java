package hitboxlab.mover.read;

import hitboxlab.code.names.Guess;
import hitboxlab.code.names.Meaning;
import hitboxlab.code.run.Value;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Operator;
import hitboxlab.code.syntax.Program;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.Statement;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the sizes and speeds that a mover has written into it. The course has its own, so it would judge them unfairly. */
final class OwnNumbers {
    /** Smaller numbers are margins, and larger ones are the screen's. */
    private static final int SMALLEST_SIZE = 8;

    private static final int LARGEST_SIZE = 128;

    private OwnNumbers() {}

    /** As in "player.x = wall.x - 32", or a rectangle that is SIZE wide and high. */
    static Optional<SourceRange> size(Program program, List<Statement> statements) {
        StartValues starts = new StartValues(program, statements);
        Stream<Expression> terms = expressionsIn(statements)
                .flatMap(part -> part instanceof Expression.Assign assign
                                && assign.operator() == null
                                && isAnEdge(assign.target())
                        ? assign.value().flatten().stream()
                        : Stream.empty())
                .filter(part -> part instanceof Expression.Chain sum
                        && sum.links().get(0).operator().isArithmetic()
                        && sum.parts().stream().anyMatch(OwnNumbers::isAnEdge))
                .flatMap(sum -> sum.parts().stream())
                .filter(term -> !(term instanceof Expression.Member) && !isAWidthOrHeight(term));
        Stream<Expression> squares = expressionsIn(statements)
                .filter(part ->
                        part instanceof Expression.Name name && name.name().matches("(?i)(player_?)?size"));
        return Stream.concat(terms, squares)
                .filter(term -> numberOf(term, starts)
                        .filter(number -> number >= SMALLEST_SIZE && number <= LARGEST_SIZE)
                        .isPresent())
                .map(Expression::range)
                .findFirst();
    }

    /** Where a velocity is multiplied by a number, or set to one: friction, a speed or a limit. */
    static Optional<SourceRange> speed(Program program, List<Statement> statements) {
        StartValues starts = new StartValues(program, statements);
        Predicate<Expression> isAFactor = part -> numberOf(part, starts)
                .filter(number -> number > 0 && number != 1)
                .isPresent();
        return expressionsIn(statements)
                .filter(part -> part instanceof Expression.Assign assign
                        ? isAVelocity(assign.target())
                                && assign.value().flatten().stream().anyMatch(isAFactor)
                        : part instanceof Expression.Chain product
                                && product.links().get(0).operator() == Operator.TIMES
                                && product.parts().stream().anyMatch(OwnNumbers::isAVelocity)
                                && product.parts().stream().anyMatch(isAFactor))
                .map(Expression::range)
                .findFirst();
    }

    private static Stream<Expression> expressionsIn(List<Statement> statements) {
        return statements.stream()
                .map(Statement::expression)
                .filter(Objects::nonNull)
                .flatMap(whole -> whole.flatten().stream());
    }

    private static String lastWord(Expression expression) {
        Expression last = expression instanceof Expression.Member member ? member.name() : expression;
        return last instanceof Expression.Name name ? name.name() : "";
    }

    private static boolean isAnEdge(Expression expression) {
        return lastWord(expression).matches("(?i)p?[xy]|left|right|top|bottom");
    }

    /** The course gives such a name its own number. */
    private static boolean isAWidthOrHeight(Expression expression) {
        return Guess.allFor(List.of(lastWord(expression))).stream()
                .anyMatch(guess -> guess.meaning().isSize()
                        && (guess.meaning().along() == Meaning.Along.X
                                || guess.meaning().along() == Meaning.Along.Y));
    }

    private static boolean isAVelocity(Expression expression) {
        return MoveWords.velocityAxis(lastWord(expression)).isPresent()
                || MoveWords.isVelocity(lastWord(expression))
                || (expression instanceof Expression.Member member && MoveWords.isVelocity(lastWord(member.owner())));
    }

    private static Optional<Double> numberOf(Expression expression, StartValues starts) {
        if (expression instanceof Expression.Numeral numeral) {
            return Optional.of(numeral.number().doubleValue());
        }
        return starts.onlyValueOf(lastWord(expression))
                .filter(Value.Quantity.class::isInstance)
                .map(value -> value.number().doubleValue());
    }
}
