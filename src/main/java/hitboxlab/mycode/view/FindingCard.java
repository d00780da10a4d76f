package hitboxlab.mycode.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.mycode.model.CodeTool;
import hitboxlab.paint.Appearance;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Focus;
import hitboxlab.widgets.Follow;
import java.awt.EventQueue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JPanel;

/** The finding. Its buttons stay in view while the text scrolls. */
final class FindingCard {
    private FindingCard() {}

    /** A button that is there while its command can run. One that is likely to be wanted stands out. */
    record Offer(String name, Command command, boolean isLikely) {}

    static Card plain(Appearance appearance, FindingPanel finding) {
        JPanel buttons = row(appearance);
        buttons.add(more(appearance, finding), "gap push 4 3 2");
        return card(appearance, finding, buttons);
    }

    /** Where there is no room for all the offers, the later ones give way. All are in the Step menu. */
    static Card build(Appearance appearance, FindingPanel finding, CodeTool tool, List<Offer> offers) {
        JPanel buttons = row(appearance);
        JButton function = ReadingButtons.function(appearance, tool);
        buttons.add(function, "gap 6 0 3 2, wmax 130");
        Map<JButton, Command> shown = new LinkedHashMap<>();
        for (Offer offer : offers) {
            JButton button = offer(appearance, buttons, offer.name, offer.command);
            shown.put(button, offer.command);
            if (offer.isLikely) {
                Controls.emphasize(button, appearance);
            }
        }
        JButton more = more(appearance, finding);
        Runnable update = () -> showThoseThatFit(
                shown,
                tool.isBusy(),
                buttons.getWidth()
                        - (function.isVisible()
                                ? Math.min(function.getPreferredSize().width, UIScale.scale(130)) + UIScale.scale(6)
                                : 0)
                        - (more.isVisible() ? more.getPreferredSize().width + UIScale.scale(4) : 0));
        Follow.model(tool, buttons, update);
        finding.pane().getViewport().addChangeListener(event -> EventQueue.invokeLater(update));
        buttons.add(more, "gap push 4 3 2");
        return card(appearance, finding, buttons);
    }

    private static JPanel row(Appearance appearance) {
        return Controls.panel(appearance.colors().card(), "insets 0, gap 0, nogrid, fillx, hidemode 3", "", "");
    }

    private static Card card(Appearance appearance, FindingPanel finding, JPanel buttons) {
        Card card = new Card(appearance, "[0:0, grow, fill]", "[0:0, grow, fill][]");
        card.add(finding.pane(), "wrap");
        card.add(buttons);
        return card;
    }

    /** During a check the buttons stay as they are, but cannot be pressed. */
    private static void showThoseThatFit(Map<JButton, Command> offers, boolean busy, int room) {
        int used = 0;
        for (Map.Entry<JButton, Command> offer : offers.entrySet()) {
            JButton button = offer.getKey();
            int width = button.getPreferredSize().width + UIScale.scale(6);
            button.setEnabled(!busy);
            if (!busy) {
                button.setVisible(offer.getValue().enabled().getAsBoolean() && (used == 0 || used + width <= room));
            }
            used += button.isVisible() ? width : 0;
        }
    }

    private static JButton offer(Appearance appearance, JPanel row, String name, Command command) {
        JButton button = Controls.button(appearance, name, command.title().key(), Command.of(command.title(), () -> {
            // The button may be about to go, and the keyboard must not go with it.
            if (row.isAncestorOf(Focus.owner())) {
                Focus.goHome(row);
            }
            command.run();
        }));
        button.setRequestFocusEnabled(false);
        button.setVisible(false);
        row.add(button, "gap 6 0 3 2");
        return button;
    }

    /** A thin scroll bar is easy to miss, and what is below may be what qualifies the verdict. */
    private static JButton more(Appearance appearance, FindingPanel finding) {
        JButton button =
                Controls.button(appearance, "finding-more", "function.more", FunctionCommands.readOn(finding::readOn));
        button.setVisible(false);
        finding.pane().getViewport().addChangeListener(event -> {
            button.setVisible(finding.overflows());
            button.setText(appearance.words().say(finding.isAtEnd() ? "function.top" : "function.more"));
        });
        return button;
    }
}
