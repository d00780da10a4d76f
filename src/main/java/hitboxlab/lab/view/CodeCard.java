package hitboxlab.lab.view;

import hitboxlab.lab.model.Lab;
import hitboxlab.lab.paint.ComparisonPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.Listing;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The step-through: the choice of test, its listing, and the current step. */
public final class CodeCard {
    private static final String COLUMNS = "[0:470:470, fill][176:176, grow, fill]";

    private CodeCard() {}

    /** The buttons that choose between the two tests, and the name of the chosen function if that is wanted. */
    public static List<JComponent> testChoice(Appearance appearance, Lab lab, boolean named) {
        List<JComponent> controls = new ArrayList<>();
        for (HitTest test : HitTest.values()) {
            controls.add(Controls.choice(
                    appearance,
                    lab,
                    "test-" + Message.slug(test),
                    LabCommands.choose(lab, test),
                    appearance.colors().ink()));
        }
        if (named) {
            controls.add(signature(appearance, lab));
        }
        return controls;
    }

    private static JLabel signature(Appearance appearance, Lab lab) {
        JLabel label = Controls.label(
                appearance, "", TextStyle.CODE, appearance.colors().muted());
        Follow.model(lab, label, () -> {
            StepCursor cursor = lab.state().cursor();
            // A drag changes the lab on every frame, and the name may have to be read from a file.
            if (!cursor.listing().equals(label.getClientProperty(Listing.class))) {
                label.putClientProperty(Listing.class, cursor.listing());
                label.setText(appearance
                        .words()
                        .say("listing.signature", cursor.test().function(cursor.shownLanguage())));
            }
        });
        return label;
    }

    /** For a column: the listing above the current step. */
    public static Card upright(Appearance appearance, Lab lab, List<JComponent> controls) {
        Card card = new Card(appearance, "[0:0, grow, fill]", "[]2[0:0, grow, fill]");
        card.add(withStepping(appearance, lab, controls), "wrap");
        card.add(new CodeColumn(appearance, lab));
        return card;
    }

    /** For a column of full height, where the function's name and the stepping buttons have rows of their own. */
    public static Card tall(Appearance appearance, Lab lab, List<JComponent> left, List<JComponent> right) {
        Card card = new Card(appearance, "[0:0, grow, fill]", "[]4[]2[0:0, grow, fill][]");
        card.add(header(appearance, left, right), "wrap");
        card.add(signature(appearance, lab), "gapleft 6, wrap");
        card.add(new CodeColumn(appearance, lab), "wrap");
        card.add(withStepping(appearance, lab, List.of()));
        return card;
    }

    /** The same for a listing that has no name. */
    public static Card steppedBelow(Appearance appearance, Lab lab, List<JComponent> left, List<JComponent> right) {
        Card card = new Card(appearance, "[0:0, grow, fill]", "[]4[0:0, grow, fill][]");
        card.add(header(appearance, left, right), "wrap");
        card.add(new CodeColumn(appearance, lab), "wrap");
        card.add(withStepping(appearance, lab, List.of()));
        return card;
    }

    /** For under an editor: the current step above the stepping buttons. */
    public static JPanel stepInWords(Appearance appearance, Lab lab) {
        JPanel panel = Controls.panel(
                appearance.colors().card(), "insets 0, gap 0, fill", "[0:0, grow, fill]", "[0:0, grow, fill][]");
        panel.add(new StepPanel(appearance, lab), "wrap");
        panel.add(withStepping(appearance, lab, List.of()));
        return panel;
    }

    private static JPanel header(Appearance appearance, List<JComponent> left, List<JComponent> right) {
        JPanel header = row(appearance, left);
        for (int i = 0; i < right.size(); i++) {
            header.add(right.get(i), i == 0 ? "gapleft push" : "");
        }
        return header;
    }

    /** For where no listing fits: the current line, with a built-in test's comparisons under it. */
    public static Card brief(Appearance appearance, Lab lab, List<JComponent> controls) {
        Card card = new Card(appearance, "[0:0, grow, fill]", "");
        if (!controls.isEmpty()) {
            // The current line has the step's number beside it already.
            JPanel header = row(appearance, controls);
            addArrows(header, appearance, lab, "gapleft push, ");
            card.add(header, "wrap");
        }
        card.add(CompactPanels.line(appearance, lab), "h " + (CompactPanels.LINE_HEIGHT - 8) + "!, wrap");
        card.add(CompactPanels.comparisons(appearance, lab), "h " + (int) ComparisonPainter.ROW + "!");
        return card;
    }

    /** For presenting: the current line, under a short listing if that is wanted. */
    public static Card projected(Appearance appearance, Lab lab, boolean listed) {
        Card card = new Card(appearance, "[0:0, grow, fill]", "");
        if (listed) {
            card.add(Controls.scrolling(new ListingPanel(appearance, lab, lab::goTo)), "h 92!, wrap");
        }
        card.add(CompactPanels.line(appearance, lab), "h " + (CompactPanels.LINE_HEIGHT - 8) + "!");
        return card;
    }

    /** With no controls: the caller does the stepping, and hears of a click on a line. */
    public static Card fixed(Appearance appearance, Lab lab, Consumer<StepCursor> clicked) {
        return fill(new Card(appearance, COLUMNS, "2[0:0, grow, fill]"), appearance, lab, clicked);
    }

    private static Card fill(Card card, Appearance appearance, Lab lab, Consumer<StepCursor> clicked) {
        card.add(Controls.scrolling(new ListingPanel(appearance, lab, clicked)));
        card.add(new StepPanel(appearance, lab));
        return card;
    }

    private static JPanel row(Appearance appearance, List<JComponent> controls) {
        JPanel row = Controls.panel(appearance.colors().card(), "insets 2 4 2 4, gap 4, nogrid, fillx", "", "");
        controls.forEach(control -> row.add(control, "gapright 2"));
        return row;
    }

    private static JPanel withStepping(Appearance appearance, Lab lab, List<JComponent> controls) {
        JPanel header = row(appearance, controls);
        JLabel counter = Controls.label(
                appearance, "", TextStyle.BODY, appearance.colors().muted());
        header.add(counter, "gapleft push, gapright 4");
        addArrows(header, appearance, lab, "");
        Follow.model(
                lab,
                header,
                () -> counter.setText(
                        appearance.words().say(lab.state().cursor().counter())));
        return header;
    }

    private static void addArrows(JPanel header, Appearance appearance, Lab lab, String firstGap) {
        header.add(
                Controls.button(appearance, "step-back", "button.back", LabCommands.step(lab, -1)), firstGap + "w 44!");
        header.add(Controls.button(appearance, "step-forward", "button.forward", LabCommands.step(lab, 1)), "w 44!");
    }
}
