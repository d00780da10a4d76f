package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.steps.Listing;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;

/** The listing above the current step. The lines spread out to use the height, and scroll if they cannot all fit. */
final class CodeColumn extends JPanel {
    private static final double CLOSEST_LINES = 17;
    private static final double WIDEST_LINES = 26;
    private static final double LEAST_STEP = 108;

    private static final double ROOMY_STEP = 170;
    private final Lab lab;
    private final ListingPanel listing;
    private final JScrollPane scrolling;
    private final JComponent step;
    private @Nullable Listing laidOut;

    CodeColumn(Appearance appearance, Lab lab) {
        super(null);
        this.lab = lab;
        setBackground(appearance.colors().card());
        listing = new ListingPanel(appearance, lab, lab::stepTo);
        scrolling = Controls.scrolling(listing);
        step = CodeCard.step(appearance, lab);
        add(scrolling);
        add(step);
        Follow.model(lab, this, () -> {
            if (!lab.state().cursor().listing().equals(laidOut)) {
                revalidate();
            }
        });
    }

    @Override
    public void doLayout() {
        laidOut = lab.state().cursor().listing();
        int lines = laidOut.lines().size();
        double width = Canvas.unscaled(getWidth());
        double height = Canvas.unscaled(getHeight());
        double line = Math.max(CLOSEST_LINES, Math.min(WIDEST_LINES, Math.floor((height - ROOMY_STEP) / lines)));
        double shown = Math.min(lines, Math.max(1, Math.floor((height - LEAST_STEP) / line)));
        double listingHeight = shown * line;
        double stepTop = listingHeight + (line > CLOSEST_LINES ? 12 : 4);
        listing.setLineHeight(line);
        scrolling.setBounds(Canvas.scaled(new Box(0, 0, width, listingHeight)));
        step.setBounds(Canvas.scaled(new Box(0, stepTop, width, Math.max(0, height - stepTop))));
        listing.invalidate();
    }
}
