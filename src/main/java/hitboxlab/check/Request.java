package hitboxlab.check;

import hitboxlab.lang.run.NumberKind;

/** A request says what to check. The numbers are those of a hit test's inputs, where its code does not declare them. */
public record Request(Subject subject, String source, Choices choices, NumberKind numbers) {
    public enum Subject {
        /** The code is a hit test of two rectangles. */
        FUNCTION,
        MOVER
    }

    public static Request of(Subject subject, String source, Choices choices) {
        return new Request(subject, source, choices, NumberKind.EXACT);
    }
}
