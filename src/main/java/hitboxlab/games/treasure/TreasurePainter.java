package hitboxlab.games.treasure;

import hitboxlab.games.model.FieldPainter;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.paint.PairPainter;
import hitboxlab.games.paint.SpritePainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;

final class TreasurePainter implements FieldPainter {
    private static final int COLUMNS = 10;
    private static final int ROWS = 6;
    private static final int UNITS_A_TILE = 16;

    @Override
    public void paint(Pen pen, Field field, GameSnapshot game) {
        floor(pen, field.box(), UNITS_A_TILE * field.view().scale());
        SpritePainter.paint(pen, field, game);
        PairPainter.paint(pen, field.view(), game, SpritePainter.ON_NIGHT);
    }

    private static void floor(Pen pen, Box field, double tile) {
        pen.fill(field, SpritePainter.NIGHT);
        for (int row = 0; row < ROWS; row++) {
            for (int column = row % 2; column < COLUMNS; column += 2) {
                pen.fill(new Box(field.x() + column * tile, field.y() + row * tile, tile, tile), SpritePainter.GROUND);
            }
        }
    }
}
