package hitboxlab.games.crowd;

import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.paint.PairPainter;
import hitboxlab.games.world.Body;
import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import hitboxlab.recording.replay.FramePainter;
import java.awt.Color;
import java.util.BitSet;
import java.util.List;

/** Plain boxes in the theme's colors, numbered while they are few. */
final class CrowdPainter implements FieldPainter {
    @Override
    public void paint(Pen pen, Field field, GameSnapshot game) {
        pen.fill(field.box(), pen.colors().page());
        boxes(pen, field, game);
        numbers(pen, field, game.detection().colliders());
        PairPainter.paint(pen, field, game, pen.colors());
    }

    private static void boxes(Pen pen, Field field, GameSnapshot snapshot) {
        Viewport view = field.view();
        BitSet hit = snapshot.detection().inAHit();
        List<Body> boxes = snapshot.detection().colliders();
        boolean numbered = boxes.size() <= GameSnapshot.FEW;
        for (int i = 0; i < boxes.size(); i++) {
            Box box = view.box(boxes.get(i).rect());
            Color color = hit.get(i) ? pen.colors().overlapping() : pen.colors().muted();
            pen.fill(
                    box,
                    hit.get(i) ? Palette.translucent(color, 0.22) : pen.colors().card());
            FramePainter.hitbox(pen, box, hit.get(i) && numbered ? 2 : 1, color);
        }
    }

    private static void numbers(Pen pen, Field field, List<Body> boxes) {
        for (int i = 0; boxes.size() <= GameSnapshot.FEW && i < boxes.size(); i++) {
            Box box = field.view().box(boxes.get(i).rect());
            field.labels()
                    .add(
                            String.valueOf(i),
                            TextStyle.STRONG,
                            pen.colors().ink(),
                            null,
                            LabelPlacer.Spot.centeredOn(box.centerX(), box.centerY()));
        }
    }
}
