package hitboxlab.games.paint;

import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.world.Pair;
import hitboxlab.paint.Box;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Optional;

/** Row i, column j: which pairs the loop has tested, and which hit. Only the part above the diagonal is ever used. */
public final class PairTablePainter {

    private static final double CAPTION = 20;
    private static final double NUMBERS = 18;

    private final GameSnapshot snapshot;
    private final Box area;
    private final int count;
    private final double cell;
    private final Box grid;

    public PairTablePainter(GameSnapshot snapshot, Box area) {
        this.snapshot = snapshot;
        this.area = area;
        count = snapshot.detection().colliders().size();
        Box room = area.inset(NUMBERS + 4, CAPTION + NUMBERS, 6, 4);
        cell = Math.min(34, Math.min(room.width(), room.height()) / count);
        grid = new Box(room.centerX() - cell * count / 2, room.y(), cell * count, cell * count);
    }

    public Optional<Pair> pairAt(double x, double y) {
        int i = (int) Math.floor((y - grid.y()) / cell);
        int j = (int) Math.floor((x - grid.x()) / cell);
        return i >= 0 && i < j && j < count ? Optional.of(new Pair(i, j)) : Optional.empty();
    }

    private Box cell(int i, int j) {
        return new Box(grid.x() + j * cell, grid.y() + i * cell, cell, cell);
    }

    public void paint(Pen pen) {
        pen.text(
                pen.say(snapshot.tests()),
                area.x() + 6,
                area.y() + CAPTION / 2,
                TextStyle.SMALL_STRONG,
                pen.colors().ink());
        if (count <= GameSnapshot.FEW) {
            cells(pen);
        } else {
            picture(pen);
        }
        snapshot.pair()
                .ifPresent(pair -> pen.frame(
                        cell(pair.i(), pair.j()).atLeast(7), 2, pen.colors().ink()));
    }

    /** While the loop is being stepped, the pairs after the chosen one have not been tested yet. */
    private void cells(Pen pen) {
        Palette colors = pen.colors();
        int every = (int) Math.ceil((count > 10 ? 18 : 13) / cell);
        for (int i = 0; i < count; i++) {
            if (i % every == 0) {
                pen.textIn(
                        String.valueOf(i),
                        Box.around(grid.x() - NUMBERS / 2, cell(i, 0).centerY(), 0, 0),
                        TextStyle.SMALL,
                        colors.r1());
                pen.textIn(
                        String.valueOf(i),
                        Box.around(cell(0, i).centerX(), grid.y() - NUMBERS / 2, 0, 0),
                        TextStyle.SMALL,
                        colors.r2());
            }
            for (int j = i + 1; j < count; j++) {
                pen.frame(cell(i, j), 1, colors.border());
            }
            pen.stroke(
                    new Line2D.Double(
                            cell(i, i).x(),
                            cell(i, i).y(),
                            cell(i, i).right(),
                            cell(i, i).bottom()),
                    1,
                    colors.border());
        }
        List<Pair> tested = snapshot.detection().tested();
        int done =
                snapshot.pair().map(tested::indexOf).filter(index -> index >= 0).orElse(tested.size() - 1) + 1;
        for (Pair pair : tested.subList(0, done)) {
            Box box = cell(pair.i(), pair.j());
            boolean wrong = snapshot.detection().isWrong(pair);
            if (wrong || snapshot.detection().hits().contains(pair)) {
                pen.fill(box.grown(-1), wrong ? colors.error() : colors.overlapping());
                Glyphs.mark(pen, box.grown(-cell * 0.3), !wrong, colors.card());
            } else {
                pen.dot(box.centerX(), box.centerY(), Math.max(1.5, cell / 9), colors.muted());
            }
        }
    }

    private void picture(Pen pen) {
        Color tested = Palette.mix(pen.colors().card(), pen.colors().muted(), 0.35);
        boolean pruned = snapshot.isPruned();
        for (double y = 0; y < grid.height(); y++) {
            pen.fill(
                    new Box(grid.x() + y, grid.y() + y, grid.width() - y, 1),
                    pruned ? pen.colors().page() : tested);
        }
        if (pruned) {
            snapshot.detection().tested().forEach(pair -> pen.fill(cell(pair.i(), pair.j()), tested));
        }
        snapshot.detection()
                .hits()
                .forEach(hit ->
                        pen.fill(cell(hit.i(), hit.j()).atLeast(3), pen.colors().overlapping()));
    }
}
