package hitboxlab.lang.syntax;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression is a part of a statement that has a value. A name, member, item, list or object can also be assigned
 * to.
 */
public sealed interface Expression {
    SourceRange range();

    /** The parts are what is directly inside it. The body of a lambda is not. Some records hold them as a list. */
    default List<Expression> parts() {
        if (this instanceof Member member) {
            return List.of(member.owner);
        } else if (this instanceof Item item) {
            return List.of(item.owner, item.index);
        } else if (this instanceof Call call) {
            List<Expression> parts = new ArrayList<>(call.arguments);
            parts.add(0, call.callee);
            return parts;
        } else if (this instanceof Named named) {
            return List.of(named.value);
        } else if (this instanceof Unary unary) {
            return List.of(unary.operand);
        } else if (this instanceof Group group) {
            return List.of(group.inner);
        } else if (this instanceof Cast cast) {
            return List.of(cast.operand);
        } else if (this instanceof Conditional choice) {
            return List.of(choice.condition, choice.then, choice.otherwise);
        } else if (this instanceof Assign assign) {
            return List.of(assign.target, assign.value);
        } else if (this instanceof Comprehension list) {
            return List.of(list.source, list.filter, list.element);
        }
        return List.of();
    }

    /** The list has this expression and everything inside it, outer before inner. */
    default List<Expression> flatten() {
        List<Expression> all = new ArrayList<>();
        addTo(all);
        return all;
    }

    private void addTo(List<Expression> all) {
        all.add(this);
        for (Expression part : parts()) {
            part.addTo(all);
        }
    }

    /** The type is "int", "long", "float", "double" or "decimal", as the digits and the suffix say. */
    record Numeral(BigDecimal number, String type, SourceRange range) implements Expression {}

    record Truth(boolean holds, SourceRange range) implements Expression {}

    record Text(String text, SourceRange range) implements Expression {}

    record Null(SourceRange range) implements Expression {}

    record Name(String name, SourceRange range) implements Expression {}

    /** The link is what stands between owner and name: ".", "->", "::" or Lua's ":". */
    record Member(Expression owner, Symbol link, Name name, SourceRange range) implements Expression {}

    record Item(Expression owner, Expression index, SourceRange range) implements Expression {}

    record Call(Expression callee, List<Expression> arguments, SourceRange range) implements Expression {
        /** The name is the last word of what is called, or nothing if it has no name. */
        public String name() {
            return Identifiers.lastIn(callee);
        }
    }

    /** It makes a new object of a named type, from arguments in order or by name. */
    record New(TypeName type, List<Expression> parts, SourceRange range) implements Expression {}

    /** It is a field of an object literal, or an argument given by name. */
    record Named(String name, Expression value, SourceRange range) implements Expression {}

    record Symbol(String text, SourceRange range) {}

    record Link(Operator operator, Symbol symbol) {}

    /** A chain has operators of one rank, in a row. It is kept flat, so that a long sum does not count as deep. */
    record Chain(List<Expression> parts, List<Link> links, SourceRange range) implements Expression {}

    record Unary(Sign sign, Symbol symbol, Expression operand, SourceRange range) implements Expression {}

    enum Sign {
        NOT,
        MINUS,
        PLUS,
        COMPLEMENT,
        /** This is Lua's #. */
        LENGTH,
        /** C's & and * change nothing here. */
        POINTER,
        /** It gives the items of a list one by one. */
        SPREAD
    }

    record Group(Expression inner, SourceRange range) implements Expression {}

    record Cast(TypeName type, Expression operand, SourceRange range) implements Expression {}

    record Conditional(Expression condition, Expression then, Expression otherwise, SourceRange range)
            implements Expression {}

    /** It is a list, a tuple, or a brace list whose type comes from where it goes. */
    record Items(List<Expression> parts, boolean bracketed, SourceRange range) implements Expression {
        public Items(List<Expression> parts, SourceRange range) {
            this(parts, true, range);
        }
    }

    /** It is an object literal. Each part is a {@link Named} or a spread. */
    record Fields(List<Expression> parts, SourceRange range) implements Expression {}

    record Lambda(Routine routine, SourceRange range) implements Expression {}

    /** With an operator it is += or its like. After i++ the value is the one from before. */
    record Assign(
            Expression target,
            @Nullable Operator operator,
            Symbol symbol,
            Expression value,
            boolean givesOldValue,
            SourceRange range)
            implements Expression {}

    /** This is Python's [element for target in source if filter]. */
    record Comprehension(Expression element, Expression target, Expression source, Expression filter, SourceRange range)
            implements Expression {}

    /** It is valid code whose value is not worked out, such as typeof or a slice. */
    record Opaque(SourceRange range) implements Expression {}
}
