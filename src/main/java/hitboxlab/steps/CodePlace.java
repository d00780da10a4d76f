package hitboxlab.steps;

import hitboxlab.lang.syntax.SourceRange;

/** Offsets into a draft, from start up to end. */
public record CodePlace(int start, int end) {
    public static CodePlace at(int offset) {
        return new CodePlace(offset, offset);
    }

    public static CodePlace of(SourceRange range) {
        return new CodePlace(range.start(), range.end());
    }

    /** A caret at either end counts. */
    public boolean holds(int offset) {
        return start <= offset && offset <= end;
    }
}
