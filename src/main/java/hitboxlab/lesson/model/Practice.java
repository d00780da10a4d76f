package hitboxlab.lesson.model;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Endless questions. Question n of a set is the same for everyone, so that a class can share it;
 * a miss adds an extra question of the same kind, which takes no number.
 */
public final class Practice {
    static final String ID = "practice";
    private static final long LARGEST_SEED = 999_999_999;
    private static final List<Question> QUESTIONS = List.of(
            Question.CASE,
            Question.CASE,
            Question.CENTER_TEST,
            Question.CENTER_TEST,
            Question.EDGE_TEST,
            Question.VX,
            Question.VY,
            Question.COMBINED);

    /** How the two rectangles lie on one axis. */
    private enum Spacing {
        GAP,
        FLUSH,
        PARTLY_OVER,
        WITHIN
    }

    private record Layout(Spacing x, Spacing y) {}

    /** The order is part of every practice set: changing it would change the questions. */
    private static final List<Layout> LAYOUTS = List.of(
            new Layout(Spacing.GAP, Spacing.PARTLY_OVER),
            new Layout(Spacing.PARTLY_OVER, Spacing.GAP),
            new Layout(Spacing.GAP, Spacing.WITHIN),
            new Layout(Spacing.GAP, Spacing.GAP),
            new Layout(Spacing.FLUSH, Spacing.PARTLY_OVER),
            new Layout(Spacing.PARTLY_OVER, Spacing.FLUSH),
            new Layout(Spacing.WITHIN, Spacing.FLUSH),
            new Layout(Spacing.FLUSH, Spacing.FLUSH),
            new Layout(Spacing.PARTLY_OVER, Spacing.PARTLY_OVER),
            new Layout(Spacing.PARTLY_OVER, Spacing.WITHIN),
            new Layout(Spacing.WITHIN, Spacing.WITHIN));

    private record Round(int number, int extra, Question question, Layout layout) {}

    private final long seed;
    private final List<Round> rounds = new ArrayList<>();
    private final Scores scores;
    private int index;

    /** How many rounds, from the first, have been answered or had their answer shown. */
    private int closed;

    public Practice(long seed, int firstQuestion, Scores scores) {
        this.seed = seed;
        this.scores = scores;
        // Another window may have got further.
        rounds.add(numbered(Math.max(firstQuestion, scores.of(seed).seenUpTo())));
    }

    /** Another set, at its first question whose answer has not been seen. */
    Practice switchedTo(long set) {
        return new Practice(set, scores.of(set).seenUpTo() + 1, scores);
    }

    /** This set from question 1, with no score. */
    Practice restarted() {
        scores.put(seed, Score.NONE);
        return switchedTo(seed);
    }

    public static long parseSeed(String text) throws BadInput {
        BigDecimal number = Decimals.parse(text);
        if (number.signum() < 0 || number.scale() > 0 || number.longValue() > LARGEST_SEED) {
            throw new BadInput("error.seed", BadInput.quote(text), LARGEST_SEED);
        }
        return number.longValue();
    }

    public long seed() {
        return seed;
    }

    public int question() {
        return rounds.get(index).number;
    }

    public Score score() {
        return scores.of(seed);
    }

    Page page() {
        Round round = rounds.get(index);
        Message title = Message.of(round.extra == 0 ? "practice.title" : "practice.again", seed, round.number);
        return new Page(
                ID,
                Chapter.PRACTICE,
                title,
                "question." + Message.slug(round.question),
                scene(round),
                Course.BLIND,
                round.question == Question.EDGE_TEST ? Course.JUDGED_EDGES : Course.JUDGED,
                new Activity.Ask(round.question));
    }

    /**
     * Only the first answer to a question counts, and none once it has been revealed, in this run or an earlier one.
     */
    void answered(boolean right) {
        Round round = rounds.get(index);
        if (index >= closed && (round.extra > 0 || round.number > score().seenUpTo())) {
            scores.put(seed, score().withAnswer(right));
            if (!right) {
                rounds.add(index + 1, new Round(round.number, round.extra + 1, round.question, round.layout));
            }
        }
        close();
    }

    void close() {
        closed = Math.max(closed, index + 1);
        scores.put(seed, score().withSeen(question()));
    }

    void next() {
        if (index + 1 == rounds.size()) {
            rounds.add(numbered(rounds.get(index).number + 1));
        }
        index++;
    }

    boolean previous() {
        boolean moved = index > 0;
        index = Math.max(0, index - 1);
        return moved;
    }

    private Round numbered(int number) {
        Random random = random(number, -1);
        return new Round(
                number,
                0,
                QUESTIONS.get(random.nextInt(QUESTIONS.size())),
                LAYOUTS.get(random.nextInt(LAYOUTS.size())));
    }

    /**
     * java.util.Random is specified to the bit, so a set is the same on every machine. It is seeded twice because
     * neighboring seeds give similar first numbers.
     */
    private Random random(int number, int extra) {
        return new Random(new Random((seed * 1_000_003 + number) * 1_009 + extra).nextLong());
    }

    private Scene scene(Round round) {
        Random random = random(round.number, round.extra);
        int[] x = line(random, round.layout.x, 7);
        int[] y = line(random, round.layout.y, 5);
        return new Scene(Rect.of(x[0], y[0], x[1], y[1]), Rect.of(x[2], y[2], x[3], y[3]));
    }

    /** Position and size of r1, then of r2. Sizes are even and unequal, so that the halves are whole and differ. */
    private static int[] line(Random random, Spacing spacing, int largestHalf) {
        int smallHalf = 2 + random.nextInt(largestHalf - 3);
        int small = 2 * smallHalf;
        int large = 2 * (smallHalf + 1 + random.nextInt(largestHalf - smallHalf));
        int shift = switch (spacing) {
            case GAP -> large + 1 + random.nextInt(4);
            case FLUSH -> large;
            case PARTLY_OVER -> large - 1 - random.nextInt(small - 1);
            case WITHIN -> 1 + random.nextInt(large - small - 1);
        };
        int origin = random.nextInt(6);
        boolean mirrored = random.nextBoolean();
        int end = Math.max(large, shift + small);
        int largeAt = origin + (mirrored ? end - large : 0);
        int smallAt = origin + (mirrored ? end - shift - small : shift);
        return random.nextBoolean()
                ? new int[] {largeAt, large, smallAt, small}
                : new int[] {smallAt, small, largeAt, large};
    }
}
