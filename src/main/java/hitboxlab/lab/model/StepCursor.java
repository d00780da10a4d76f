package hitboxlab.lab.model;

import hitboxlab.check.recognize.StopMeaning;
import hitboxlab.check.recognize.Walkthrough;
import hitboxlab.geometry.Which;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Patterns;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.Listing;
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

    /** The test whose marks and plots suit the listing. */
    public HitTest test() {
        Optional<Walkthrough> walkthrough = listing.walkthrough();
        boolean usesEdges = walkthrough.isPresent() ? !walkthrough.get().usesCenters() : HitTest.EDGE.owns(listing);
        return usesEdges ? HitTest.EDGE : HitTest.CENTER;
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

    /** What was recognized at this step, if the listing has a walkthrough. */
    public Optional<StopMeaning> meaning() {
        Optional<Walkthrough> walkthrough = listing.walkthrough();
        return walkthrough.isEmpty()
                ? Optional.empty()
                : Optional.of(walkthrough.get().stops().get(number - 1));
    }

    public Statement statement() {
        Optional<StopMeaning> meaning = meaning();
        return meaning.isEmpty()
                ? listing.steps().get(number - 1)
                : meaning.get().stop().statement();
    }

    public Names names() {
        Optional<Walkthrough> walkthrough = listing.walkthrough();
        return walkthrough.isEmpty()
                ? Names.USUAL
                : new Names(Optional.of(walkthrough.get().names()));
    }

    /** The language whose true and false are shown. The command line's steps have one spelling for all. */
    CodeLanguage spelling() {
        return isBuiltIn() || listing.walkthrough().isPresent() ? listing.language() : HitTest.USUAL_LANGUAGE;
    }

    public int count() {
        Optional<Walkthrough> walkthrough = listing.walkthrough();
        return walkthrough.isEmpty()
                ? listing.steps().size()
                : walkthrough.get().stops().size();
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
        Optional<StopMeaning> meaning = meaning();
        return meaning.isEmpty() ? Highlight.parse(listing.tagOf(statement())) : Highlight.of(meaning.get(), names());
    }

    public String line() {
        return listing.lines().get(range().line() - 1).strip();
    }

    /** The step's own code, up to the end of its first line. Recognized code may have several steps on a line. */
    public String code() {
        return meaning().isEmpty()
                ? line()
                : range().in(listing.reading().program().source())
                        .lines()
                        .findFirst()
                        .orElse("")
                        .strip();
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
        return meaning()
                .map(meaning -> meaning.stop().range())
                .orElse(statement().range());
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
        return listing.walkthrough()
                .map(walkthrough -> walkthrough.names().owners().get(name));
    }
}
