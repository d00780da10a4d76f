package hitboxlab.lang.syntax;

import java.util.List;

/** What is in a switch. A label, and the default, give the place in the body at which they begin. */
public record Cases(Statement subject, List<Label> labels, int otherwise, List<Statement> body) {
    public record Label(Expression value, int start) {}
}
