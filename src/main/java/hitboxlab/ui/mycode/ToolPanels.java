package hitboxlab.ui.mycode;

import hitboxlab.app.Workbench;
import hitboxlab.diagnosis.Departure;
import hitboxlab.draw.EnginePainter;
import hitboxlab.draw.Look;
import hitboxlab.draw.ReportPainter;
import hitboxlab.draw.Type;
import hitboxlab.files.Pasted;
import hitboxlab.lab.Lab;
import hitboxlab.listing.NumberKind;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.Card;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Picture;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The cards of My Code's right-hand column. */
final class ToolPanels {
    private ToolPanels() {}

    static Card main(Look look, Workbench bench) {
        Lab lab = bench.lab();
        return Card.holding(
                look,
                bench.tool() == Workbench.Tool.ENGINES
                        ? new Picture(
                                look,
                                "engines",
                                Message.of("tool.engines"),
                                lab,
                                (pen, area) -> EnginePainter.paint(pen, area, lab.scene()),
                                () -> EnginePainter.description(lab.scene()))
                        : new Picture(
                                look,
                                "finding",
                                Message.of("tool." + Message.slug(bench.tool())),
                                bench.toolModel(),
                                (pen, area) -> ReportPainter.paint(
                                        pen,
                                        area.inset(8, 4, 8, 0),
                                        Reports.of(bench),
                                        Reports.color(bench, pen.colors())),
                                () -> Reports.of(bench)));
    }

    static Card numbers(Look look, Workbench bench) {
        JPanel row = Controls.panel(look.colors().card(), "insets 0 8 0 0, gap 2", "[]6[][][][]", "");
        row.add(Controls.label(
                look, look.words().say("kind.title"), Type.STRONG, look.colors().ink()));
        for (NumberKind kind : NumberKind.CHOICES) {
            row.add(Controls.choice(
                    look,
                    bench.toolModel(),
                    "numbers-" + Message.slug(kind),
                    MyCodeCommands.numbers(bench, kind),
                    look.colors().r1()));
        }
        return captioned(
                look,
                bench,
                row,
                "departure",
                () -> Departure.of(bench.lab().state().place(), bench.lab().scene()),
                "kind.hint");
    }

    static Card reading(Look look, Workbench bench) {
        JPanel row = Controls.panel(look.colors().card(), "insets 0, gap 0", "", "");
        if (bench.engines()
                .pasted()
                .filter(reading -> reading.pasted().hasBareNumbers())
                .isPresent()) {
            for (Pasted.Layout layout : Pasted.Layout.values()) {
                JToggleButton button = Controls.choice(
                        look,
                        bench.toolModel(),
                        "layout-" + Message.slug(layout),
                        MyCodeCommands.layout(bench, layout),
                        look.colors().r1());
                button.setFont(Controls.font(look, Type.SMALL_STRONG, button.getText()));
                row.add(button);
            }
        }
        return captioned(
                look,
                bench,
                row,
                "reading",
                () -> bench.engines()
                        .pasted()
                        .map(read -> read.pasted().howRead(read.selected(), read.layout()))
                        .orElse(List.of()),
                "paste.invite");
    }

    private static Card captioned(
            Look look, Workbench bench, JPanel controls, String name, Supplier<List<Message>> words, String otherwise) {
        Supplier<List<Message>> said =
                () -> Optional.of(words.get()).filter(list -> !list.isEmpty()).orElse(List.of(Message.of(otherwise)));
        Card card = new Card(look, "[0:0, grow, fill]", "[][0:0, grow, fill]");
        card.add(controls, "wrap");
        card.add(new Picture(
                look,
                name,
                Message.of("text.name"),
                bench.toolModel(),
                (pen, area) -> pen.paragraph(
                        look.words().inFull(said.get()),
                        area.inset(8, 2, 6, 0),
                        Type.SMALL,
                        pen.colors().muted()),
                said));
        return card;
    }
}
