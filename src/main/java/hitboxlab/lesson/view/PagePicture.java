package hitboxlab.lesson.view;

import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.games.view.GamePanels;
import hitboxlab.games.view.GameScreen;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.paint.StepPainter;
import hitboxlab.lab.view.Board;
import hitboxlab.lab.view.Camera;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.Stage;
import hitboxlab.lesson.course.Activity;
import hitboxlab.lesson.course.Beat;
import hitboxlab.lesson.course.Excerpt;
import hitboxlab.lesson.course.PageLayout.Feature;
import hitboxlab.lesson.model.Lesson;
import hitboxlab.lesson.model.Snapshots;
import hitboxlab.lesson.paint.CostumePainter;
import hitboxlab.lesson.paint.ExcerptPainter;
import hitboxlab.lesson.paint.PagePainter;
import hitboxlab.lesson.paint.PageSnapshot;
import hitboxlab.lesson.paint.TimesPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.state.Model;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.PaintedPanel;
import java.awt.BorderLayout;
import java.util.List;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The upper part of a page: the stage or what stands in for it, and the panels that the page asks for. */
final class PagePicture extends JPanel {
    private static final double WALK_LINES = 3 * 16;

    private final Appearance appearance;
    private final LayoutMode mode;
    private final Lesson lesson;
    private final Camera camera;
    private List<Object> built = List.of();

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
        Beat beat = lesson.beat();
        List<Object> shape = List.of(
                beat.layout()
                        .without(Set.of(), Set.of(Feature.VERDICT, Feature.BOXES, Feature.ZOOM))
                        .features(),
                beat.board().isPresent(),
                Snapshots.of(lesson).hasAStage(),
                beat.code().map(Excerpt::shown),
                beat.activity() instanceof Activity.Walk,
                beat.activity() instanceof Activity.Play,
                lesson.showsResult());
        if (!shape.equals(built)) {
            built = shape;
            removeAll();
            add(arrange(Snapshots.of(lesson)));
            revalidate();
        }
    }

    private JPanel arrange(PageSnapshot page) {
        if (page.game().isPresent() && page.has(Feature.PAIRS)) {
            return GamePanels.withLoop(appearance, lesson.runner(), game());
        }
        Lab lab = lesson.lab();
        JPanel panel = Controls.panel(appearance.colors().page(), "insets 0, gap 6, fill", "", "");
        panel.add(
                card(page.game().isPresent() ? game() : page.hasAStage() ? stage() : standIn(page)),
                "grow, push, w 0:0, h 0:0");
        if (page.has(Feature.TIMES)) {
            panel.add(card(times(page.game().isPresent() ? lesson.runner() : lab)), "growy, h 0:0, w 36%!");
        }
        String below = "newline, span, growx, w 0:0";
        if (page.beat().activity() instanceof Activity.Walk) {
            panel.add(
                    isCompact() ? compactWalk() : CodeCard.fixed(appearance, lab, this::walkTo),
                    below + (isCompact() ? "" : ", h 46%!"));
        } else if (page.code().isPresent() && !page.isOnlyCode()) {
            panel.add(
                    card(excerpt()),
                    below + ", h 0:" + (int) (ExcerptPainter.height(page.code().get()) + 8) + ":50%");
        } else if (page.has(Feature.STRICT) || page.has(Feature.INCLUSIVE)) {
            panel.add(OperatorsCard.build(appearance, lesson), below);
        }
        return panel;
    }

    private boolean isCompact() {
        return mode.isPresenting() || mode == LayoutMode.SMALL;
    }

    private Card card(JComponent content) {
        return Card.holding(appearance, content);
    }

    private GameScreen game() {
        return new GameScreen(appearance, lesson.runner(), () -> lesson.layout().has(Feature.ZOOM));
    }

    private Board stage() {
        Board board = new Board(appearance, lesson.lab(), camera, lesson, lesson::marks, false);
        Stage stage = board.stage();
        stage.setFocusable(false);
        stage.showHandlesIf(() -> lesson.beat().activity() instanceof Activity.Task);
        stage.setBackdrop(() -> new CostumePainter(lesson.beat(), lesson.lab().scene()));
        return board;
    }

    private JComponent standIn(PageSnapshot page) {
        String name = page.has(Feature.TABLE) ? "numbers" : page.has(Feature.THREE_CASES) ? "cases" : "board";
        Message label = Message.of(
                page.has(Feature.TABLE) ? "numbers.name" : page.has(Feature.THREE_CASES) ? "cases.name" : "text.name");
        return new PaintedPanel(
                appearance,
                name,
                label,
                lesson,
                (pen, area) -> new PagePainter(Snapshots.of(lesson)).main(pen, area),
                () -> new PagePainter(Snapshots.of(lesson)).description());
    }

    private JComponent times(Model model) {
        return new PaintedPanel(
                appearance,
                "times",
                Message.of("lesson.times"),
                model,
                (pen, area) ->
                        TimesPainter.paint(pen, area, Snapshots.of(lesson).times()),
                () -> Snapshots.of(lesson)
                        .times()
                        .map(TimesPainter::description)
                        .orElse(List.of()));
    }

    private JComponent excerpt() {
        return new PaintedPanel(
                appearance,
                "excerpt",
                Message.of("listing.name"),
                lesson,
                (pen, area) -> Snapshots.of(lesson).code().ifPresent(code -> ExcerptPainter.paint(pen, area, code)),
                () -> Snapshots.of(lesson)
                        .code()
                        .map(ExcerptPainter::description)
                        .orElse(List.of()));
    }

    /** The lines round the current one, over its working and its sentence. */
    private JComponent compactWalk() {
        Lab lab = lesson.lab();
        Card card = new Card(appearance, FILL, "[" + (int) WALK_LINES + "!, fill]2[55!, fill]");
        card.add(excerpt(), "wrap");
        card.add(new PaintedPanel(
                appearance,
                "code",
                Message.of("step.name"),
                lab,
                (pen, area) -> StepPainter.underItsLine(pen, area.inset(6, 0, 6, 0), lab.step()),
                () -> List.of(lab.step().description())));
        return card;
    }

    private void walkTo(StepCursor cursor) {
        lesson.toBeat(lesson.beatNumber()
                + cursor.number()
                - lesson.lab().state().cursor().number());
    }
}
