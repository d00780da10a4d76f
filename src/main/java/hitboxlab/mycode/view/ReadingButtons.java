package hitboxlab.mycode.view;

import hitboxlab.lang.run.NumberKind;
import hitboxlab.mycode.model.CodeTool;
import hitboxlab.mycode.model.FunctionTool;
import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.DropDown;
import hitboxlab.widgets.Follow;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;

/** How the code was read, as buttons that open menus. A combo box would lose its arrow keys to the stage. */
final class ReadingButtons {
    private ReadingButtons() {}

    static Card card(Appearance appearance, MyCodeTools tools) {
        FunctionTool tool = tools.function();
        JPanel row = Controls.panel(appearance.colors().card(), "insets 2 4 2 0, gap 3", "", "");
        row.add(button(appearance, tool, ReadingChoice.box(tool)));
        row.add(button(appearance, tool, ReadingChoice.yAxis(tool)));
        row.add(numbers(appearance, tools));
        Card card = new Card(appearance, "[0:0, grow, fill]", "6:6:push[]2[]4:4:push");
        card.add(
                Controls.label(
                        appearance,
                        appearance.words().say("function.read"),
                        TextStyle.STRONG,
                        appearance.colors().ink()),
                "gapleft 8, wrap");
        card.add(row);
        return card;
    }

    static JButton button(Appearance appearance, CodeTool tool, ReadingChoice<?> choice) {
        JButton button = DropDown.ofActions(appearance, choice.name(), choice.title(), choice::commands);
        Follow.model(
                tool,
                button,
                () -> show(
                        button,
                        appearance,
                        choice.face(),
                        Message.of(
                                choice.isAutomatic() ? "function.read.automatic" : "function.read.chosen",
                                choice.title()),
                        !choice.isAutomatic()));
        return button;
    }

    /** It shows only where there is a choice to make or to take back. */
    static JButton function(Appearance appearance, CodeTool tool) {
        JButton button = DropDown.ofActions(
                appearance,
                "code-function",
                Message.of("function.which"),
                () -> ReadingChoice.function(tool).commands());
        Follow.model(tool, button, () -> {
            ReadingChoice<String> choice = ReadingChoice.function(tool);
            Optional<String> name = choice.chosen().get().or(choice.read());
            button.setVisible(choice.options().size() > 1 || !choice.isAutomatic());
            show(
                    button,
                    appearance,
                    name.map(choice.label()).orElse(choice.title()),
                    choice.title(),
                    name.isEmpty() || !choice.isAutomatic());
        });
        return button;
    }

    private static JButton numbers(Appearance appearance, MyCodeTools tools) {
        JButton button = DropDown.ofActions(
                appearance, "code-numbers", Message.of("kind.title"), () -> MyCodeCommands.allNumbers(tools));
        Follow.model(tools.function(), button, () -> {
            NumberKind kind = tools.function().numbers();
            show(
                    button,
                    appearance,
                    MyCodeCommands.numbers(tools, kind).title(),
                    Message.of("kind.hint"),
                    kind != NumberKind.EXACT);
        });
        return button;
    }

    /** What the learner has set stands out from what was worked out. */
    private static void show(JButton button, Appearance appearance, Message face, Message tip, boolean chosen) {
        String text = appearance.words().say(face);
        if (!text.equals(button.getText())) {
            button.setText(text);
        }
        button.setForeground(
                chosen ? appearance.colors().r1() : appearance.colors().ink());
        button.setToolTipText(appearance.words().say(tip));
        button.getAccessibleContext().setAccessibleDescription(text + " " + button.getToolTipText());
    }
}
