package hitboxlab.games.paint;

import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.world.WrongAnswer;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.paint.GuidePainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import hitboxlab.recording.replay.FramePainter;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.util.List;

/** Outlines the watched pair's hitboxes in the colors that the plots and Inspect give it, and marks the wrong answers. */
public final class PairPainter {
    /** A function can be wrong on every pair at once, and marking them all would hide the field. */
    private static final int MOST_MARKED = 8;

    private PairPainter() {}

    public static void paint(Pen pen, FieldPainter.Field field, GameSnapshot game, Palette colors) {
        Viewport view = field.view();
        List<WrongAnswer> wrong = game.detection().report().wrongAnswers();
        wrong.stream().limit(MOST_MARKED).forEach(answer -> link(pen, view, answer, colors.error()));
        game.watched().ifPresent(watched -> {
            if (game.hasPlots()) {
                GuidePainter.paint(pen, field.box(), view, watched.scene(), colors);
            }
            FramePainter.hitbox(pen, view.box(watched.second().rect()), 2, colors.r2());
            FramePainter.hitbox(pen, view.box(watched.first().rect()), 2, colors.r1());
        });
        game.watched()
                .flatMap(watched -> game.detection().wrongAnswerOn(watched.pair()))
                .or(() -> wrong.stream().findFirst())
                .filter(answer -> !answer.stopsTheGame())
                .ifPresent(answer -> label(pen, field, answer, colors));
    }

    private static void link(Pen pen, Viewport view, WrongAnswer answer, Color color) {
        Box first = view.box(answer.first().rect());
        Box second = view.box(answer.second().rect());
        pen.stroke(new Line2D.Double(first.centerX(), first.centerY(), second.centerX(), second.centerY()), 2, color);
        pen.dot(first.centerX(), first.centerY(), 3.5, color);
        pen.dot(second.centerX(), second.centerY(), 3.5, color);
    }

    private static void label(Pen pen, FieldPainter.Field field, WrongAnswer answer, Palette colors) {
        Box first = field.view().box(answer.first().rect()).grown(6);
        Box second = field.view().box(answer.second().rect()).grown(6);
        Box both = field.view()
                .box(new Scene(answer.first().rect(), answer.second().rect()))
                .grown(16);
        field.labels().avoid(first);
        field.labels().avoid(second);
        field.labels()
                .add(
                        pen.say(answer.title()),
                        TextStyle.STRONG,
                        colors.card(),
                        colors.error(),
                        LabelPlacer.Spot.centeredOn(both.centerX(), both.y()),
                        LabelPlacer.Spot.centeredOn(both.centerX(), both.bottom()),
                        LabelPlacer.Spot.centeredOn(both.centerX(), both.centerY()));
    }
}
