package hitboxlab.lesson.model;

import hitboxlab.text.BadInput;
import hitboxlab.text.Message;

/**
 * How a practice set has gone: how many questions were answered, and how many of them rightly at the first try. The
 * answers up to question "seenUpTo" have been shown, so those questions cannot score again.
 */
public record Score(int right, int answered, int seenUpTo) {
    public static final Score NONE = new Score(0, 0, 0);

    public static Score parse(String text) throws BadInput {
        String[] parts = text.split(",", -1);
        if (parts.length != 3) {
            throw new BadInput("error.number.unreadable", BadInput.quote(text));
        }
        return new Score(count(parts[0]), count(parts[1]), count(parts[2]));
    }

    private static int count(String text) throws BadInput {
        return (int) Practice.parseSeed(text);
    }

    public String text() {
        return right + ", " + answered + ", " + seenUpTo;
    }

    public Message message() {
        return Message.of("practice.score", right, answered);
    }

    Score withAnswer(boolean isRight) {
        return new Score(right + (isRight ? 1 : 0), answered + 1, seenUpTo);
    }

    Score withSeen(int question) {
        return new Score(right, answered, Math.max(seenUpTo, question));
    }
}
