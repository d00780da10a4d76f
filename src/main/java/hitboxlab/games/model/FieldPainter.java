package hitboxlab.games.model;

import hitboxlab.paint.Box;
import hitboxlab.paint.LabelPlacer;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;

/** Draws what is on one game's field. The status line above it and the banner at the end are drawn for every game. */
public interface FieldPainter {
    /** The field in pixels, the way from units to pixels, and the labels, which are drawn last. */
    record Field(Box box, Viewport view, LabelPlacer labels, boolean isCloseUp) {}

    void paint(Pen pen, Field field, GameSnapshot game);
}
