package hitboxlab.listing;

/** A stretch of a listing's text, from start up to but not including end. Lines count from 1. */
public record Span(int start, int end, int line) {
    Span through(Span last) {
        return new Span(start, last.end, line);
    }
}
