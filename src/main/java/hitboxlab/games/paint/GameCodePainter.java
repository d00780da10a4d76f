package hitboxlab.games.paint;

import hitboxlab.games.model.GameListing;
import hitboxlab.lab.paint.ListingPainter;
import hitboxlab.lab.paint.StepPainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Step;

/** A game's listing, and the words for the step that it stands at. */
public final class GameCodePainter {

    private GameCodePainter() {}

    /** Where a listing is too long for its panel, the lines round its key line are shown. */
    public static void lines(Pen pen, Box area, GameListing listing) {
        ListingPainter.paint(pen, rows(area, listing), listing.lines(), 1, listing.owners());
    }

    public static ListingPainter.Rows rows(Box area, GameListing listing) {
        return ListingPainter.Rows.around(area, listing.lines().size(), listing.keyLine());
    }

    public static void step(Pen pen, Box area, GameListing listing) {
        Box inner = area.inset(6, 3, 6, 0);
        if (listing.step().isPresent()) {
            StepPainter.working(
                    pen,
                    inner,
                    listing.step().map(Step::working),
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
