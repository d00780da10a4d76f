package hitboxlab.ui.parts;

import hitboxlab.draw.Look;
import hitboxlab.draw.Type;
import hitboxlab.lab.HitTest;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Place;
import hitboxlab.text.Message;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The step-through: the choice of test, its listing, and the current step. */
public final class CodeCard {
    private static final String COLUMNS = "[0:470:470, fill][176:176, grow, fill]";

    private CodeCard() {}

    public static Card build(Look look, Lab lab) {
        Card card = new Card(look, COLUMNS, "[]2[0:0, grow, fill]");
        card.add(header(look, lab), "span, growx, wmin 0, wrap");
        return fill(card, look, lab, lab::goTo);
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

    private static JPanel header(Look look, Lab lab) {
        JPanel header = Controls.panel(look.colors().card(), "insets 2 4 2 4, gap 4", "[][]8[]push[]8[][]", "[]");
        for (HitTest test : HitTest.values()) {
            Command choose = LabCommands.choose(lab, test);
            JToggleButton button = Controls.choice(
                    look,
                    lab,
                    "test-" + Message.slug(test),
                    choose,
                    look.colors().ink());

            header.add(button);
        }
        JLabel function = Controls.label(look, "", Type.CODE, look.colors().muted());
        JLabel counter = Controls.label(look, "", Type.BODY, look.colors().muted());
        header.add(function, "wmin 0");
        header.add(counter);
        header.add(Controls.button(look, "step-back", "button.back", LabCommands.step(lab, -1)), "w 44!");
        header.add(Controls.button(look, "step-forward", "button.forward", LabCommands.step(lab, 1)), "w 44!");
        Follow.model(lab, header, () -> {
            Place place = lab.state().place();
            function.setText(look.words().say("listing.signature", place.test().function()));
            counter.setText(look.words().say(place.counter()));
        });
        return header;
    }
}
