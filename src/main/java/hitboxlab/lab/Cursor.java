package hitboxlab.lab;

import hitboxlab.listing.Statement;
import hitboxlab.text.Message;

/** A place in a test. It names a statement, so it stays put when a drag makes that statement skipped. */
public record Cursor(HitTest test, Statement statement) {
    public static Cursor start(HitTest test) {
        return new Cursor(test, test.listing().steps().get(0));
    }

    /** Counts from 1. */
    public int number() {
        return test.listing().steps().indexOf(statement) + 1;
    }

    public int count() {
        return test.listing().steps().size();
    }

    /** Stops at the ends. */
    public Cursor at(int number) {
        return new Cursor(test, test.listing().steps().get(Math.max(1, Math.min(count(), number)) - 1));
    }

    public Cursor moved(int steps) {
        return at(number() + steps);
    }

    public Cursor last() {
        return at(count());
    }

    public boolean isLast() {
        return number() == count();
    }

    public Cursor firstComparison() {
        Cursor cursor = at(1);
        while (!cursor.cue().isComparison() && !cursor.isLast()) {
            cursor = cursor.moved(1);
        }
        return cursor;
    }

    public Cue cue() {
        return Cue.parse(test.listing().tagOf(statement));
    }

    public String line() {
        return test.listing().lines().get(statement.line() - 1).strip();
    }

    public Message counter() {
        return Message.of("step.counter", number(), count());
    }
}
