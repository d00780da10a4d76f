package hitboxlab.ui.lesson;

import hitboxlab.draw.Camera;
import hitboxlab.draw.CasesPainter;
import hitboxlab.draw.LessonPainter;
import hitboxlab.draw.Look;
import hitboxlab.draw.NumbersPainter;
import hitboxlab.draw.SceneWords;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Which;
import hitboxlab.lab.HitTest;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Place;
import hitboxlab.lesson.Activity;
import hitboxlab.lesson.Lesson;
import hitboxlab.lesson.Operators;
import hitboxlab.lesson.Show;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.AxisPanel;
import hitboxlab.ui.parts.Card;
import hitboxlab.ui.parts.CodeCard;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Follow;
import hitboxlab.ui.parts.GamePanels;
import hitboxlab.ui.parts.GameScreen;
import hitboxlab.ui.parts.MapPanel;
import hitboxlab.ui.parts.Mode;
import hitboxlab.ui.parts.Picture;
import hitboxlab.ui.parts.Projected;
import hitboxlab.ui.parts.Stage;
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
final class Exhibit extends JPanel {
    private final Look look;
    private final Mode mode;
    private final Lesson lesson;
    private final Camera camera;
    private @Nullable Set<Show.Part> built;

    Exhibit(Look look, Mode mode, Lesson lesson, Camera camera) {
        super(new BorderLayout());
        this.look = look;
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
        Set<Show.Part> parts = new HashSet<>(lesson.show().parts());
        parts.remove(Show.Part.VERDICT);
        if (!parts.equals(built)) {
            built = parts;
            removeAll();
            add(arrange(lesson.show()));
            revalidate();
        }
    }

    private JPanel arrange(Show show) {
        if (show.has(Show.Part.GAME) || show.has(Show.Part.CROWD)) {
            return GamePanels.brief(
                    look, lesson.arcade(), new GameScreen(look, lesson.arcade()), show.has(Show.Part.CROWD));
        }
        Lab lab = lesson.lab();
        JPanel panel = Controls.panel(look.colors().page(), "insets 0, gap 6, fill", "", "");
        panel.add(Card.holding(look, picture(show)), "grow, push, w 0:0, h 0:0");
        if (show.has(Show.Part.PLOT)) {
            panel.add(
                    Card.holding(look, new AxisPanel(look, lab, Axis.X, lesson::marks, !mode.isPresenting())),
                    "growy, h 0:0, w 45%!");
        } else if (show.has(Show.Part.MAP)) {
            panel.add(Card.holding(look, new MapPanel(look, lab, lesson::marks)), "newline, growx, w 0:0, h 48%!");
        } else if (show.has(Show.Part.CODE) && mode.isPresenting()) {
            panel.add(
                    Card.holding(look, Projected.line(look, lab)),
                    "newline, growx, w 0:0, h " + Projected.LINE_HEIGHT + "!");
        } else if (show.has(Show.Part.CODE)) {
            panel.add(CodeCard.fixed(look, lab, this::walkTo), "newline, growx, w 0:0, h 42%!");
        } else if (show.has(Show.Part.OPERATORS)) {
            panel.add(operators(), "newline, growx, w 0:0");
        }
        return panel;
    }

    private void walkTo(Place place) {
        lesson.toBeat(
                lesson.beat() + place.number() - lesson.lab().state().place().number());
    }

    private JComponent picture(Show show) {
        Lab lab = lesson.lab();
        if (show.has(Show.Part.NUMBERS_ONLY)) {
            return new Picture(
                    look,
                    "numbers",
                    Message.of("numbers.name"),
                    lab,
                    (pen, area) -> NumbersPainter.table(pen, area, lab.scene()),
                    () -> List.of(SceneWords.rect(lab.scene(), Which.R1), SceneWords.rect(lab.scene(), Which.R2)));
        }
        if (show.has(Show.Part.THREE_CASES)) {
            return new Picture(
                    look,
                    "cases",
                    Message.of("cases.name"),
                    lab,
                    (pen, area) -> CasesPainter.paint(pen, area, lab.scene()),
                    () -> CasesPainter.scenes(lab.scene()).values().stream()
                            .map(scene -> Message.of(
                                    "cases.description",
                                    scene.contact().word(),
                                    scene.along(lab.scene().looserAxis()).comparison()))
                            .toList());
        }
        Stage stage = new Stage(look, lab, camera, lesson::marks, List::of);
        stage.setFocusable(false);
        stage.showHandlesIf(() -> lesson.page().activity() instanceof Activity.Task);
        return stage;
    }

    private JComponent operators() {
        Card card = new Card(look, "[0:0, grow, fill]", "[]2[48!, fill]");
        JPanel choices = Controls.panel(look.colors().card(), "insets 0, gap 4", "", "");
        List<List<Operators>> variants = new ArrayList<>();
        for (boolean inclusive : new boolean[] {false, true}) {
            int beat = inclusive ? 1 : 0;
            variants.add(Stream.of(HitTest.values())
                    .map(test -> Operators.of(test, inclusive))
                    .toList());
            Command flip = Command.of(inclusive ? "operators.inclusive" : "operators.strict", () -> lesson.toBeat(beat))
                    .checkedIf(() -> lesson.beat() == beat);
            choices.add(Controls.choice(
                    look,
                    lesson,
                    inclusive ? "inclusive" : "strict",
                    flip,
                    look.colors().r1()));
        }
        Supplier<List<Operators>> tests = () -> variants.get(Math.min(1, lesson.beat()));
        card.add(choices, "wrap");
        card.add(new Picture(
                look,
                "operators",
                Message.of("operators.name"),
                lesson,
                (pen, area) -> LessonPainter.operators(
                        pen, area.inset(10, 0, 10, 0), tests.get(), lesson.lab().scene()),
                () -> tests.get().stream()
                        .map(each -> Message.of(
                                "operators.description",
                                each.test().title(),
                                each.comparison(),
                                each.listing().run(lesson.lab().scene()).hit()))
                        .toList()));
        return card;
    }
}
