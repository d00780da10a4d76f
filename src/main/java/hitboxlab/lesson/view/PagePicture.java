package hitboxlab.lesson.view;

import hitboxlab.code.HitTest;
import hitboxlab.games.view.GamePanels;
import hitboxlab.games.view.GameScreen;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.StepCursor;
import hitboxlab.lab.model.ThreeCases;
import hitboxlab.lab.paint.CasesPainter;
import hitboxlab.lab.paint.NumbersPainter;
import hitboxlab.lab.paint.SceneWords;
import hitboxlab.lab.view.AxisPanel;
import hitboxlab.lab.view.Camera;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.CompactPanels;
import hitboxlab.lab.view.MapPanel;
import hitboxlab.lab.view.Stage;
import hitboxlab.lesson.model.Activity;
import hitboxlab.lesson.model.Lesson;
import hitboxlab.lesson.model.OperatorVariant;
import hitboxlab.lesson.model.PageLayout;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.PaintedPanel;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The upper part of a page: the stage or what stands in for it, and the panels that the page asks for. */
final class PagePicture extends JPanel {
    private final Appearance appearance;
    private final LayoutMode mode;
    private final Lesson lesson;
    private final Camera camera;
    private @Nullable Set<PageLayout.Part> built;

    PagePicture(Appearance appearance, LayoutMode mode, Lesson lesson, Camera camera) {
        super(new BorderLayout());
        this.appearance = appearance;
        this.mode = mode;
        this.lesson = lesson;
        this.camera = camera;
        rebuildIfNeeded();
        Follow.model(lesson, this, () -> {
            rebuildIfNeeded();
            repaint();
        });
    }

    private void rebuildIfNeeded() {
        // The verdict sits in the heading, and the stage must survive its coming and going in the middle of a drag.
        Set<PageLayout.Part> parts = new HashSet<>(lesson.layout().parts());
        parts.remove(PageLayout.Part.VERDICT);
        if (!parts.equals(built)) {
            built = parts;
            removeAll();
            add(arrange(lesson.layout()));
            revalidate();
        }
    }

    private JPanel arrange(PageLayout layout) {
        if (layout.has(PageLayout.Part.GAME) || layout.has(PageLayout.Part.CROWD)) {
            return GamePanels.brief(
                    appearance,
                    lesson.runner(),
                    new GameScreen(appearance, lesson.runner()),
                    layout.has(PageLayout.Part.CROWD));
        }
        Lab lab = lesson.lab();
        JPanel panel = Controls.panel(appearance.colors().page(), "insets 0, gap 6, fill", "", "");
        panel.add(Card.holding(appearance, picture(layout)), "grow, push, w 0:0, h 0:0");
        if (layout.has(PageLayout.Part.PLOT)) {
            panel.add(
                    Card.holding(
                            appearance,
                            new AxisPanel(
                                    appearance,
                                    lab,
                                    Axis.X,
                                    lesson::marks,
                                    mode == LayoutMode.WIDE || mode == LayoutMode.MEDIUM)),
                    "growy, h 0:0, w 45%!");
        } else if (layout.has(PageLayout.Part.MAP)) {
            panel.add(
                    Card.holding(appearance, new MapPanel(appearance, lab, lesson::marks)),
                    "newline, growx, w 0:0, h 48%!");
        } else if (layout.has(PageLayout.Part.CODE) && (mode.isPresenting() || mode == LayoutMode.SMALL)) {
            panel.add(
                    Card.holding(appearance, CompactPanels.line(appearance, lab)),
                    "newline, growx, w 0:0, h " + CompactPanels.LINE_HEIGHT + "!");
        } else if (layout.has(PageLayout.Part.CODE)) {
            panel.add(CodeCard.fixed(appearance, lab, this::walkTo), "newline, growx, w 0:0, h 42%!");
        } else if (layout.has(PageLayout.Part.OPERATORS)) {
            panel.add(operators(), "newline, growx, w 0:0");
        }
        return panel;
    }

    private void walkTo(StepCursor cursor) {
        lesson.toBeat(
                lesson.beat() + cursor.number() - lesson.lab().state().cursor().number());
    }

    private JComponent picture(PageLayout layout) {
        Lab lab = lesson.lab();
        if (layout.has(PageLayout.Part.NUMBERS_ONLY)) {
            return new PaintedPanel(
                    appearance,
                    "numbers",
                    Message.of("numbers.name"),
                    lab,
                    (pen, area) -> NumbersPainter.table(pen, area, lab.scene()),
                    () -> List.of(SceneWords.rect(lab.scene(), Which.R1), SceneWords.rect(lab.scene(), Which.R2)));
        }
        if (layout.has(PageLayout.Part.THREE_CASES)) {
            return new PaintedPanel(
                    appearance,
                    "cases",
                    Message.of("cases.name"),
                    lab,
                    (pen, area) -> CasesPainter.paint(pen, area, ThreeCases.of(lab.scene())),
                    () -> ThreeCases.of(lab.scene()).scenes().values().stream()
                            .map(scene -> Message.of(
                                    "cases.description",
                                    scene.contact().word(),
                                    scene.along(lab.scene().axisOfWidestGap()).comparison()))
                            .toList());
        }
        Stage stage = new Stage(appearance, lab, camera, lesson::marks);
        stage.setFocusable(false);
        stage.followMarksOf(lesson);
        stage.showHandlesIf(() -> lesson.page().activity() instanceof Activity.Task);
        return stage;
    }

    private JComponent operators() {
        Card card = new Card(appearance, "[0:0, grow, fill]", "[]2[48!, fill]");
        JPanel choices = Controls.panel(appearance.colors().card(), "insets 0, gap 4", "", "");
        List<List<OperatorVariant>> variants = new ArrayList<>();
        for (boolean inclusive : new boolean[] {false, true}) {
            int beat = inclusive ? 1 : 0;
            variants.add(Stream.of(HitTest.values())
                    .map(test -> OperatorVariant.of(test, inclusive))
                    .toList());
            Command flip = Command.of(inclusive ? "operators.inclusive" : "operators.strict", () -> lesson.toBeat(beat))
                    .checkedIf(() -> lesson.beat() == beat);
            choices.add(Controls.choice(
                    appearance,
                    lesson,
                    inclusive ? "inclusive" : "strict",
                    flip,
                    appearance.colors().r1()));
        }
        Supplier<List<OperatorVariant.Result>> tests = () -> variants.get(Math.min(1, lesson.beat())).stream()
                .map(variant -> variant.on(lesson.lab().scene()))
                .toList();
        card.add(choices, "wrap");
        card.add(new PaintedPanel(
                appearance,
                "operators",
                Message.of("operators.name"),
                lesson,
                (pen, area) -> LessonPainter.operators(pen, area.inset(10, 0, 10, 0), tests.get()),
                () -> tests.get().stream()
                        .map(each -> Message.of("operators.description", each.title(), each.comparison(), each.hit()))
                        .toList()));
        return card;
    }
}
