package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Fault;
import hitboxlab.lang.syntax.FaultException;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.lang.syntax.Statement.Cases;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** This class reads a switch statement, with colons or with Java's arrows. */
final class CasesParser {
    private final BracesParser parser;
    private final Tokens in;
    private final List<Cases.Label> labels = new ArrayList<>();
    private final List<Statement> body = new ArrayList<>();
    private int otherwise = -1;

    private CasesParser(BracesParser parser) {
        this.parser = parser;
        in = parser.in;
    }

    /** It stays where it is. It is null for a switch of another kind, such as one on patterns. */
    static @Nullable Cases lookAhead(BracesParser parser) {
        int start = parser.in.position();
        int depth = parser.in.depth();
        try {
            return new CasesParser(parser).read();
        } catch (FaultException stopped) {
            if (stopped.is(Fault.Kind.PAST_LIMIT)) {
                throw stopped;
            }
            return null;
        } finally {
            parser.in.goTo(start);
            parser.in.ascendTo(depth);
        }
    }

    private Cases read() {
        in.expect("switch");
        in.expect("(");
        Statement subject = Parser.doing(parser.expression());
        in.expect(")");
        in.expect("{");
        in.descend();
        while (!in.accept("}")) {
            if (in.sees("case") || in.sees("default")) {
                label();
            } else {
                body.addAll(parser.statement());
            }
        }
        return new Cases(subject, labels, otherwise < 0 ? body.size() : otherwise, body);
    }

    private void label() {
        Token first = in.take();
        if (first.is("default")) {
            otherwise = body.size();
        } else {
            do {
                labels.add(new Cases.Label(value(), body.size()));
            } while (in.accept(","));
        }
        if (in.accept("->")) {
            body.addAll(parser.statement());
            body.add(new Statement.Break(first.range()));
        } else {
            in.expect(":");
        }
    }

    /** A name before an arrow would otherwise be read as a lambda's parameter. */
    private Expression value() {
        if (in.peek().isWord() && in.peek(1).is("->")) {
            Token name = in.take();
            return new Expression.Name(name.text(), name.range());
        }
        return parser.conditional();
    }
}
