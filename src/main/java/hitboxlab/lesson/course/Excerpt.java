package hitboxlab.lesson.course;

import hitboxlab.steps.HitTest;
import hitboxlab.steps.ListingLine;
import java.util.List;
import java.util.stream.IntStream;

/** Lines of a built-in test, counted from 1, with some of them lit and perhaps one piece written otherwise. */
public record Excerpt(HitTest test, Lines shown, Lines lit, String piece, String instead) {
    public record Lines(int first, int last) {
        public static final Lines NONE = new Lines(0, 0);

        public boolean has(int line) {
            return first <= line && line <= last;
        }
    }

    public static Excerpt whole(HitTest test) {
        return new Excerpt(test, new Lines(1, test.listing().lines().size()), Lines.NONE, "", "");
    }

    public boolean isWhole() {
        return shown.equals(whole(test).shown);
    }

    /** Whether the piece is in just one line of the test, and that line is shown. */
    public boolean showsItsPiece() {
        List<String> all = test.listing().lines();
        int[] holding = IntStream.rangeClosed(1, all.size())
                .filter(line -> all.get(line - 1).contains(piece))
                .toArray();
        return holding.length == 1 && shown.has(holding[0]);
    }

    public Excerpt with(String otherText) {
        return new Excerpt(test, shown, lit, piece, otherText);
    }

    /** Every line of the test, shown or not. */
    public List<String> allLines() {
        return test.listing().lines().stream()
                .map(line -> piece.isEmpty() ? line : line.replace(piece, instead))
                .toList();
    }

    public List<ListingLine> lines() {
        List<String> all = allLines();
        return IntStream.rangeClosed(shown.first, shown.last)
                .mapToObj(line -> new ListingLine(
                        all.get(line - 1),
                        ListingLine.NO_VALUE,
                        lit.has(line) ? ListingLine.State.LIT : ListingLine.State.PLAIN))
                .toList();
    }
}
