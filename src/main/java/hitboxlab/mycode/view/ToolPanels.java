package hitboxlab.mycode.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.files.PastedRectangles;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.RoundingDifference;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.mycode.model.EngineAnswer;
import hitboxlab.mycode.model.MyCodeTools;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.PaintedPanel;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The cards of My Code's right-hand column. */
final class ToolPanels {
    private ToolPanels() {}

    static Card engines(Appearance appearance, Lab lab) {
        return Card.holding(
                appearance,
                new PaintedPanel(
                        appearance,
                        "engines",
                        Message.of("tool.engines"),
                        lab,
                        (pen, area) -> EnginePainter.paint(pen, area, EngineAnswer.allFor(lab.scene())),
                        () -> EngineAnswer.allFor(lab.scene()).stream()
                                .map(EngineAnswer::description)
                                .toList()));
    }

    static Card numbers(Appearance appearance, MyCodeTools tools) {
        JPanel row = Controls.panel(appearance.colors().card(), "insets 0 8 0 0, gap 2", "[]6[][][][]", "");
        row.add(Controls.label(
                appearance,
                appearance.words().say("kind.title"),
                TextStyle.STRONG,
                appearance.colors().ink()));
        for (NumberKind kind : NumberKind.CHOICES) {
            row.add(Controls.choice(
                    appearance,
                    tools.toolModel(),
                    "numbers-" + Message.slug(kind),
                    MyCodeCommands.numbers(tools, kind),
                    appearance.colors().r1()));
        }
        Card card = captioned(
                appearance,
                tools,
                row,
                "departure",
                () -> RoundingDifference.of(
                        tools.lab().state().cursor(), tools.lab().scene()),
                "kind.hint");
        // Only a run that can round has a departure to tell of, which takes one more line.
        Follow.model(tools.toolModel(), card, () -> {
            Dimension wanted = new Dimension(0, UIScale.scale(tools.numbers() == NumberKind.EXACT ? 76 : 92));
            if (!wanted.equals(card.getPreferredSize())) {
                card.setPreferredSize(wanted);
                card.revalidate();
            }
        });
        return card;
    }

    static Card reading(Appearance appearance, MyCodeTools tools) {
        JPanel row = Controls.panel(appearance.colors().card(), "insets 0, gap 0", "", "");
        if (tools.engines()
                .pasted()
                .filter(reading -> reading.pasted().hasBareNumbers())
                .isPresent()) {
            for (PastedRectangles.Layout layout : PastedRectangles.Layout.values()) {
                JToggleButton button = Controls.choice(
                        appearance,
                        tools.toolModel(),
                        "layout-" + Message.slug(layout),
                        MyCodeCommands.layout(tools, layout),
                        appearance.colors().r1());
                button.setFont(Controls.font(appearance, TextStyle.SMALL_STRONG, button.getText()));
                row.add(button);
            }
        }
        return captioned(
                appearance,
                tools,
                row,
                "reading",
                () -> tools.engines()
                        .pasted()
                        .map(read -> read.pasted().howRead(read.selected(), read.layout()))
                        .orElse(List.of()),
                "paste.invite");
    }

    private static Card captioned(
            Appearance appearance,
            MyCodeTools tools,
            JPanel controls,
            String name,
            Supplier<List<Message>> words,
            String otherwise) {
        Supplier<List<Message>> said =
                () -> Optional.of(words.get()).filter(list -> !list.isEmpty()).orElse(List.of(Message.of(otherwise)));
        Card card = new Card(appearance, "[0:0, grow, fill]", "[][0:0, grow, fill]");
        card.add(controls, "wrap");
        card.add(new PaintedPanel(
                appearance,
                name,
                Message.of("text.name"),
                tools.toolModel(),
                (pen, area) -> pen.paragraph(
                        appearance.words().inFull(said.get()),
                        area.inset(8, 2, 6, 0),
                        TextStyle.SMALL,
                        pen.colors().muted()),
                said));
        return card;
    }
}
