package hitboxlab.lab;

import hitboxlab.listing.Listing;
import hitboxlab.listing.Statement;
import hitboxlab.text.Message;

/** A place in a test. It names a statement, so it stays put when a drag makes that statement skipped. */
public record Place(HitTest test, Statement statement) {
    public static Place start(HitTest test) {
        return new Place(test, test.listing().steps().get(0));
    }

    public Listing listing() {
        return test.listing();
    }

    /** Counts from 1. */
    public int number() {
        return listing().steps().indexOf(statement) + 1;
    }

    public int count() {
        return listing().steps().size();
    }

    /** Stops at the ends. */
    public Place at(int number) {
        return new Place(test, listing().steps().get(Math.max(1, Math.min(count(), number)) - 1));
    }

    public Place moved(int steps) {
        return at(number() + steps);
    }

    public Place last() {
        return at(count());
    }

    public boolean isLast() {
        return number() == count();
    }

    public Place firstComparison() {
        Place place = at(1);
        while (!place.cue().isComparison() && !place.isLast()) {
            place = place.moved(1);
        }
        return place;
    }

    public Cue cue() {
        return Cue.parse(listing().tagOf(statement));
    }

    public String line() {
        return listing().lines().get(statement.line() - 1).strip();
    }

    public Message counter() {
        return Message.of("step.counter", number(), count());
    }
}
