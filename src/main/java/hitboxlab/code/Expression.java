package hitboxlab.code;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of a statement that has a value. A name, member, list or object can also be assigned to. */
sealed interface Expression {
    SourceRange span();

    /** What is directly inside it. */
    default List<Expression> parts() {
        return List.of();
    }

    record Constant(Value value, SourceRange span) implements Expression {}

    record Numeral(BigDecimal number, NumberKind kind, SourceRange span) implements Expression {}

    record Name(String name, SourceRange span) implements Expression {}

    record Member(Expression owner, String name, SourceRange span) implements Expression {
        @Override
        public List<Expression> parts() {
            return List.of(owner);
        }
    }

    /** With an owner it is a method or a getter; the owner of Math.abs and its like is dropped. */
    record Call(@Nullable Expression owner, String name, List<Expression> arguments, SourceRange span)
            implements Expression {
        @Override
        public List<Expression> parts() {
            return Stream.concat(Stream.ofNullable(owner), arguments.stream()).toList();
        }
    }

    record Link(Operator operator, Token symbol) {}

    /** Operators of one rank, in a row. Kept flat, so that a long sum does not count as deep. */
    record Chain(List<Expression> parts, List<Link> links, SourceRange span) implements Expression {}

    /** Everything else that is made of parts in fixed places. A cast's label is its type. */
    record Form(Shape shape, String label, List<Expression> parts, SourceRange span) implements Expression {}

    enum Shape {
        GROUP,
        NOT,
        NEGATE,
        CAST,
        /** Condition, then, otherwise. */
        CHOOSE,
        INDEX,
        LIST
    }

    record Struct(List<String> names, List<Expression> parts, SourceRange span) implements Expression {}

    default void forEach(Consumer<Expression> visitor) {
        visitor.accept(this);
        parts().forEach(part -> part.forEach(visitor));
    }
}
