package hitboxlab.mycode.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.mycode.model.FunctionTool;
import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.paint.Appearance;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Focus;
import hitboxlab.widgets.Follow;
import java.awt.EventQueue;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JPanel;

/** The finding. Its buttons stay in view while the text scrolls. */
final class FindingCard {
    private FindingCard() {}

    static Card build(Appearance appearance, MyCodeTools tools, FindingPanel finding) {
        Card card = new Card(appearance, "[0:0, grow, fill]", "[0:0, grow, fill][]");
        JPanel buttons =
                Controls.panel(appearance.colors().card(), "insets 0, gap 0, nogrid, fillx, hidemode 3", "", "");
        if (tools.tool() == MyCodeTools.Tool.FUNCTION) {
            FunctionTool tool = tools.function();
            // Where there is no room for all, the later ones give way. All are in the Step menu.
            Map<String, Command> offers = new LinkedHashMap<>();
            offers.put("repair", FunctionCommands.repair(tool));
            offers.put("accept", FunctionCommands.accept(tool));
            offers.put("fit-sizes", FunctionCommands.fitSizes(tool));
            offers.put("undo-repair", FunctionCommands.undoRepair(tool));
            offers.put("another-scene", FunctionCommands.anotherScene(tool));
            Map<JButton, Command> shown = new LinkedHashMap<>();
            offers.forEach((name, command) -> shown.put(offer(appearance, buttons, name, command), command));
            shown.keySet().stream().limit(3).forEach(button -> Controls.emphasize(button, appearance));
            JButton more = more(appearance, finding);
            Runnable update = () -> showThoseThatFit(
                    shown,
                    tool.isBusy(),
                    buttons.getWidth() - (more.isVisible() ? more.getPreferredSize().width + UIScale.scale(4) : 0));
            Follow.model(tool, buttons, update);
            finding.pane().getViewport().addChangeListener(event -> EventQueue.invokeLater(update));
            buttons.add(more, "gap push 4 3 2");
        } else {
            buttons.add(more(appearance, finding), "gap push 4 3 2");
        }
        card.add(finding.pane(), "wrap");
        card.add(buttons);
        return card;
    }

    /** A button is there only while its command can run. During a check they stay as they are, but cannot be pressed. */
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
