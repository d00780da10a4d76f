package hitboxlab.lab.model;

import hitboxlab.code.HitTest;
import hitboxlab.code.Listing;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Patterns;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.Statement;
import hitboxlab.geometry.Which;
import hitboxlab.text.Message;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The line of a listing that is being looked at. It stays on its statement even when a drag makes the code skip that
 * statement. The number counts from 1.
 */
public record StepCursor(Listing listing, NumberKind numbers, int number) {
    public static StepCursor start(HitTest test) {
        return start(test.listing(), NumberKind.EXACT);
    }

    public static StepCursor start(Listing listing, NumberKind numbers) {
        return new StepCursor(listing, numbers, 1);
    }

    /** The test whose marks the stage shows: for any other listing, the center test's. */
    public HitTest test() {
        return HitTest.EDGE.owns(listing) ? HitTest.EDGE : HitTest.CENTER;
    }

    public boolean isBuiltIn() {
        return test().owns(listing);
    }

    /** The language in which a built-in test is being shown. */
    public CodeLanguage shownLanguage() {
        return isBuiltIn() && !listing.equals(test().listing()) ? listing.language() : HitTest.USUAL_LANGUAGE;
    }

    /** The same step of the same built-in test. */
    public StepCursor shownIn(CodeLanguage language) {
        return new StepCursor(test().listing(language), numbers, number);
    }

    /** The first step of a built-in test, in the language and the numbers of this one. */
    public StepCursor startOf(HitTest test) {
        return start(test.listing(shownLanguage()), numbers);
    }

    public StepCursor in(NumberKind next) {
        return new StepCursor(listing, next, number);
    }

    public Statement statement() {
        return listing.steps().get(number - 1);
    }

    public int count() {
        return listing.steps().size();
    }

    /** Stops at the ends. */
    public StepCursor at(int number) {
        return new StepCursor(listing, numbers, Math.max(1, Math.min(count(), number)));
    }

    public StepCursor moved(int steps) {
        return at(number() + steps);
    }

    public StepCursor last() {
        return at(count());
    }

    public boolean isLast() {
        return number() == count();
    }

    /** In a listing without tags, the first condition or return. */
    public StepCursor firstComparison() {
        for (int number = 1; number <= count(); number++) {
            Statement step = at(number).statement();
            if (at(number).highlight().isComparison()
                    || step instanceof Statement.If
                    || step instanceof Statement.Return) {
                return at(number);
            }
        }
        return last();
    }

    public Highlight highlight() {
        return Highlight.parse(listing.tagOf(statement()));
    }

    public String line() {
        return listing.lines().get(statement().line() - 1).strip();
    }

    /** The line without its "if", its variable or its punctuation. */
    public String expression() {
        Statement statement = statement();
        Expression value = Patterns.valueOf(statement);
        Expression shown = value == null ? statement.expression() : value;
        return shown == null
                ? line()
                : shown.range().in(listing.reading().program().source());
    }

    public Message counter() {
        return Message.of("step.counter", number(), count());
    }

    /** Where the step stands in the text that the listing was read from. */
    public SourceRange range() {
        return statement().range();
    }

    /** The first step that has a part on the line, which counts from 1. */
    public Optional<StepCursor> onLine(int line) {
        return IntStream.rangeClosed(1, count())
                .mapToObj(this::at)
                .filter(step ->
                        step.range().line() <= line && line <= step.range().lastLine())
                .findFirst();
    }

    /** The rectangle that a name in the code stands for, so that it can have that rectangle's color. */
    public Optional<Which> ownerOf(String name) {
        return listing.reading().ownerOf(name);
    }
}
