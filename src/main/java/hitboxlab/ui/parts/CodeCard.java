package hitboxlab.ui.parts;

import hitboxlab.draw.Look;
import hitboxlab.draw.Type;
import hitboxlab.lab.HitTest;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Place;
import hitboxlab.text.Message;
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

    /** With the choice between the two tests. */
    public static Card build(Look look, Lab lab) {
        List<JComponent> controls = new ArrayList<>();
        for (HitTest test : HitTest.values()) {
            controls.add(Controls.choice(
                    look,
                    lab,
                    "test-" + Message.slug(test),
                    LabCommands.choose(lab, test),
                    look.colors().ink()));
        }
        JLabel function = Controls.label(look, "", Type.CODE, look.colors().muted());
        Follow.model(
                lab,
                function,
                () -> function.setText(look.words()
                        .say("listing.signature", lab.state().place().test().function())));
        controls.add(function);
        return with(look, lab, controls);
    }

    public static Card with(Look look, Lab lab, List<JComponent> controls) {
        Card card = new Card(look, COLUMNS, "[]2[0:0, grow, fill]");
        card.add(header(look, lab, controls), "span, growx, wmin 0, wrap");
        return fill(card, look, lab, lab::goTo);
    }

    /** For presenting: the current line, under a short listing if that is wanted. */
    public static Card projected(Look look, Lab lab, boolean listed) {
        Card card = new Card(look, "[0:0, grow, fill]", "");
        if (listed) {
            card.add(Controls.scrolling(new ListingPanel(look, lab, lab::goTo)), "h 110!, wrap");
        }
        card.add(Projected.line(look, lab), "h " + (listed ? 44 : Projected.LINE_HEIGHT - 8) + "!");
        return card;
    }

    /** With no controls: the caller does the stepping, and hears of a click on a line. */
    public static Card fixed(Look look, Lab lab, Consumer<Place> clicked) {
        return fill(new Card(look, COLUMNS, "2[0:0, grow, fill]"), look, lab, clicked);
    }

    private static Card fill(Card card, Look look, Lab lab, Consumer<Place> clicked) {
        card.add(Controls.scrolling(new ListingPanel(look, lab, clicked)));
        card.add(new StepPanel(look, lab));
        return card;
    }

    private static JPanel header(Look look, Lab lab, List<JComponent> controls) {
        JPanel header = Controls.panel(look.colors().card(), "insets 2 4 2 4, gap 4, nogrid, fillx", "", "");
        controls.forEach(control -> header.add(control, "gapright 2"));
        JLabel counter = Controls.label(look, "", Type.BODY, look.colors().muted());
        header.add(counter, "gapleft push, gapright 4");
        header.add(Controls.button(look, "step-back", "button.back", LabCommands.step(lab, -1)), "w 44!");
        header.add(Controls.button(look, "step-forward", "button.forward", LabCommands.step(lab, 1)), "w 44!");
        Follow.model(
                lab,
                header,
                () -> counter.setText(look.words().say(lab.state().place().counter())));
        return header;
    }
}
