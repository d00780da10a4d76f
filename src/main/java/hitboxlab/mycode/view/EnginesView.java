package hitboxlab.mycode.view;

import hitboxlab.files.PastedRectangles;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.mycode.model.EngineAnswer;
import hitboxlab.mycode.model.EngineTool;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.PaintedPanel;
import hitboxlab.widgets.SwappingPanel;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** Shows what each engine makes of the scene, and how a paste of rectangles was read. */
final class EnginesView extends LabToolView {
    private final EngineTool tool;

    EnginesView(EngineTool tool, ToolViews views) {
        super(tool, views, new Sizes("[480!, fill]", "[86!, fill]", "[270:270, grow 50, fill]", "[316!, fill]"));
        this.tool = tool;
    }

    @Override
    JComponent code(Appearance appearance, LayoutMode mode) {
        return mode.isPresenting()
                ? CodeCard.projected(appearance, lab, false)
                : CodeCard.column(appearance, lab, CodeCard.testChoice(appearance, lab), List.of());
    }

    @Override
    JComponent result(Appearance appearance) {
        return Card.holding(
                appearance,
                new PaintedPanel(
                        appearance,
                        "engines",
                        tool.title(),
                        lab,
                        (pen, area) -> EnginePainter.paint(pen, area, EngineAnswer.allFor(lab.scene())),
                        () -> EngineAnswer.allFor(lab.scene()).stream()
                                .map(EngineAnswer::description)
                                .toList()));
    }

    @Override
    JComponent overview(Appearance appearance) {
        return new SwappingPanel(
                tool, () -> tool.pasted().map(EngineTool.PastedScene::pasted), () -> reading(appearance));
    }

    private Card reading(Appearance appearance) {
        JPanel row = Controls.panel(appearance.colors().card(), "insets 0, gap 0", "", "");
        if (tool.pasted().filter(read -> read.pasted().hasBareNumbers()).isPresent()) {
            for (PastedRectangles.Layout layout : PastedRectangles.Layout.values()) {
                JToggleButton button = Controls.choice(
                        appearance,
                        tool,
                        "layout-" + Message.slug(layout),
                        readAs(layout),
                        appearance.colors().r1());
                button.setFont(Controls.font(appearance, TextStyle.SMALL_STRONG, button.getText()));
                row.add(button);
            }
        }
        Supplier<List<Message>> howRead = () -> tool.pasted()
                .map(read -> read.pasted().howRead(read.selected(), read.layout()))
                .orElse(List.of());
        return captioned(appearance, row, "reading", howRead, "paste.invite");
    }

    private Command readAs(PastedRectangles.Layout layout) {
        Runnable placeAgain = () ->
                tool.pasted().ifPresent(read -> tool.place(read.pasted(), read.result(), read.selected(), layout));
        return Command.of("paste.button." + Message.slug(layout), placeAgain)
                .checkedIf(() ->
                        tool.pasted().filter(read -> read.layout() == layout).isPresent());
    }

    @Override
    List<MenuSection> ownCommands() {
        return List.of(MenuSection.in(
                MenuSection.Menu.STEP, LabCommands.choose(lab, HitTest.CENTER), LabCommands.choose(lab, HitTest.EDGE)));
    }
}
