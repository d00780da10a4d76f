package hitboxlab.explore;

import static hitboxlab.widgets.Controls.FILL;

import com.formdev.flatlaf.FlatClientProperties;
import hitboxlab.lab.paint.ListingPainter;
import hitboxlab.lab.view.CaseButtons;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.LabView;
import hitboxlab.lab.view.Measurements;
import hitboxlab.lab.view.Stage;
import hitboxlab.lab.view.StageCard;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.paint.Appearance;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.DropDown;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.KeyHint;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.ViewHost;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The code on the left, the stage in the middle and the measurements on the right. A narrower window stacks them. */
public final class ExploreView extends LabView {
    /** The card's edges on both sides of the listing. */
    private static final int CODE_MARGIN = 9;

    private final ExploreModel model;
    private final ExploreCommands commands;
    private final Runnable openLesson;
    private boolean builtConcealed;
    private CodeLanguage builtLanguage = HitTest.USUAL_LANGUAGE;

    public ExploreView(ExploreModel model, ViewHost host, Runnable openLesson) {
        super(model.lab(), host);
        this.model = model;
        this.openLesson = openLesson;
        commands = new ExploreCommands(model, camera, host);
        camera.leaveRoomAllRound();
        model.listen(() -> {
            if (model.codeLanguage() != builtLanguage
                    || (model.isConcealed() != builtConcealed && host.isPresenting())) {
                host.rebuild();
            }
        });
    }

    @Override
    public Built build(Appearance appearance, LayoutMode mode) {
        builtConcealed = model.isConcealed();
        builtLanguage = model.codeLanguage();
        if (mode.isPresenting()) {
            return PresentedExplore.build(appearance, model, camera);
        }
        Stage stage = new Stage(appearance, lab, camera, model::marks);
        stage.followMarksOf(model);
        stage.inviteWhile(model::needsHint);
        Card stageCard = StageCard.build(
                appearance,
                lab,
                camera,
                stage,
                layerSwitches(appearance),
                mode == LayoutMode.WIDE ? StageCard.Rows.THREE : StageCard.Rows.TWO);
        JComponent measurements = Measurements.build(appearance, mode, lab, model::marks);
        List<JComponent> tests = CodeCard.testChoice(appearance, lab, mode == LayoutMode.SMALL);
        JPanel content;
        if (mode == LayoutMode.WIDE) {
            content = grid(appearance, codeColumn() + FILL + "[312:23%, fill]", FILL);
            content.add(CodeCard.tall(appearance, lab, tests, languageAndCopy(appearance)));
            content.add(stageCard);
            content.add(measurements);
        } else if (mode == LayoutMode.MEDIUM) {
            content = grid(appearance, codeColumn() + FILL, FILL + "[198!, fill]");
            content.add(CodeCard.upright(appearance, lab, tests));
            content.add(stageCard, "wrap");
            content.add(measurements, "span, w 0:0");
        } else {
            content = grid(appearance, FILL + "[312!, fill]", FILL + "[]");
            content.add(stageCard);
            content.add(measurements, "wrap");
            if (model.isFirstRun()) {
                tests.add(lessonLink(appearance));
            }
            content.add(CodeCard.brief(appearance, lab, tests), "span, w 0:0");
        }
        return new Built(content, toolbar(appearance, mode), stage);
    }

    /** Just wide enough for the longest line of either test, with its value, in the language that is shown. */
    private String codeColumn() {
        double widest = Math.max(
                ListingPainter.width(HitTest.CENTER.listing(builtLanguage).lines()),
                ListingPainter.width(HitTest.EDGE.listing(builtLanguage).lines()));
        return "[" + ((int) Math.ceil(widest) + CODE_MARGIN) + "!, fill]";
    }

    private List<JComponent> languageAndCopy(Appearance appearance) {
        JButton language = DropDown.build(
                appearance,
                "code-language",
                Message.of("menu.code-language"),
                builtLanguage.title(),
                commands.codeLanguages());
        return List.of(language, Controls.button(appearance, "copy-function", "button.copy", commands.copyFunction()));
    }

    private static JPanel grid(Appearance appearance, String columns, String rows) {
        return Controls.panel(appearance.colors().page(), "insets 8, gap 8, fill", columns, rows);
    }

    private List<JComponent> layerSwitches(Appearance appearance) {
        List<JComponent> switches = new ArrayList<>();
        for (Layer layer : Layer.values()) {
            Command toggle = commands.toggle(layer);
            JToggleButton button = Controls.choice(
                    appearance,
                    model,
                    "layer-" + Message.slug(layer),
                    toggle,
                    appearance.colors().r1());
            button.setMargin(new Insets(3, 6, 3, 6));
            button.setRequestFocusEnabled(false);
            Follow.model(lab, button, () -> {
                Controls.show(toggle, button);
                button.setVisible(button.isEnabled());
            });
            switches.add(button);
        }
        return switches;
    }

    /** A first start points to the lesson, and names the keys only where both fit, once something has been moved. */
    private JPanel toolbar(Appearance appearance, LayoutMode mode) {
        JPanel bar = Controls.panel(appearance.colors().card(), "insets 0, gap 12, hidemode 3", "", "");
        bar.add(CaseButtons.build(appearance, lab, true, mode == LayoutMode.WIDE));
        if (mode == LayoutMode.SMALL) {
            return bar;
        }
        KeyHint keys = new KeyHint(appearance, "hint.explore");
        bar.add(keys, "growy, pushy, growx, pushx");
        if (model.isFirstRun()) {
            JButton link = lessonLink(appearance);
            bar.add(link);
            Follow.model(lab, bar, () -> keys.setVisible(mode == LayoutMode.WIDE && !model.needsHint()));
        }
        return bar;
    }

    private JButton lessonLink(Appearance appearance) {
        JButton link = Controls.button(
                appearance, "to-lesson", "button.to-lesson", Command.of("button.to-lesson", openLesson));
        link.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        link.setForeground(appearance.colors().r1());
        link.setToolTipText(null);
        return link;
    }

    @Override
    public int leastHeight(LayoutMode mode) {
        return mode == LayoutMode.SMALL ? 520 : super.leastHeight(mode);
    }

    @Override
    public List<MenuSection> commands() {
        return commands.all();
    }
}
