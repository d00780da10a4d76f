package hitboxlab.games.paint;

import hitboxlab.games.model.GameListing;
import hitboxlab.lab.model.ListingLine;
import hitboxlab.lab.paint.ListingPainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.recording.replay.WorkingPainter;

/** A game's listing, and the words for the step that it stands at. */
public final class GameCodePainter {
    private static final double LOWEST_ROW = 15;
    private static final double HIGHEST_ROW = 21;

    private GameCodePainter() {}

    /** Where a listing is too long for its panel, the lines round its key line are shown. */
    public static void lines(Pen pen, Box area, GameListing listing) {
        double row = rowHeight(area, listing);
        int first = firstShown(area, listing);
        for (int i = 0; i < shownCount(area, listing); i++) {
            GameListing.Line line = listing.lines().get(first + i);
            ListingPainter.gameLine(
                    pen,
                    new Box(area.x(), area.y() + i * row, area.width(), row),
                    first + i + 1,
                    new ListingLine(line.code(), line.value().map(pen::say).orElse(""), line.state()),
                    listing.owners());
        }
    }

    /** Counts from 1, and may lie past the end. */
    public static int lineAt(Box area, GameListing listing, double y) {
        return 1 + firstShown(area, listing) + (int) ((y - area.y()) / rowHeight(area, listing));
    }

    private static double rowHeight(Box area, GameListing listing) {
        return Math.max(
                LOWEST_ROW,
                Math.min(HIGHEST_ROW, Math.floor(area.height() / listing.lines().size())));
    }

    private static int shownCount(Box area, GameListing listing) {
        return Math.min(listing.lines().size(), (int) (area.height() / rowHeight(area, listing)));
    }

    private static int firstShown(Box area, GameListing listing) {
        int shown = shownCount(area, listing);
        return Math.max(0, Math.min(listing.lines().size() - shown, listing.keyLine() - 1 - shown / 2));
    }

    public static void step(Pen pen, Box area, GameListing listing) {
        Box inner = area.inset(6, 3, 6, 0);
        if (listing.step().isPresent()) {
            WorkingPainter.paint(
                    pen,
                    inner,
                    listing.step().get().working(),
                    listing.step().get().sentence());
            return;
        }
        String advice = pen.say(listing.advice());
        boolean fits = pen.height(advice, TextStyle.BODY, inner.width()) <= inner.height();
        pen.paragraph(
                advice,
                inner,
                fits ? TextStyle.BODY : TextStyle.SMALL,
                pen.colors().muted());
    }
}
