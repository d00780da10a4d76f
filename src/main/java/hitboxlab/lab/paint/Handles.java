package hitboxlab.lab.paint;

import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Grip;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The squares that resize a rectangle, and what a press on the stage takes hold of. */
public final class Handles {
    private static final double SIDE = 8;
    private static final double REACH = 3;

    /** Handles stand off a rectangle thinner than this, so that its body can still be grabbed. */
    private static final double SMALLEST_FRAME = 26;

    private static final double SMALLEST_BODY = 12;
    private static final List<Grip.Hold> PLACES = List.of(Grip.Hold.LOW, Grip.Hold.NONE, Grip.Hold.HIGH);

    private Handles() {}

    public static void paint(Pen pen, Scene scene, Viewport view, Which which) {
        for (Grip grip : grips(which)) {
            Box handle = handle(view.box(scene.get(which)), grip);
            pen.fill(handle, pen.colors().of(which));
            pen.fill(handle.grown(-1.5), pen.colors().card());
        }
    }

    static List<Box> around(Box body) {
        return grips(Which.R1).stream().map(grip -> handle(body, grip)).toList();
    }

    /** Handles come before bodies and the smaller body before the larger, so one inside the other can be had. */
    public static Optional<Grip> pick(Scene scene, Viewport view, Which selected, double x, double y) {
        Box selectedBox = view.box(scene.get(selected));
        Box otherBox = view.box(scene.get(selected.other()));
        Which smaller = area(otherBox) < area(selectedBox) ? selected.other() : selected;
        Box smallerBox = smaller == selected ? selectedBox : otherBox;
        boolean couldHideUnderHandle = Math.min(smallerBox.width(), smallerBox.height()) < SMALLEST_FRAME;
        if (couldHideUnderHandle && smallerBox.atLeast(SMALLEST_BODY).contains(x, y)) {
            return Optional.of(Grip.body(smaller));
        }
        for (Which which : List.of(selected, selected.other())) {
            for (Grip grip : grips(which)) {
                if (handle(view.box(scene.get(which)), grip).grown(REACH).contains(x, y)) {
                    return Optional.of(grip);
                }
            }
        }
        return Stream.of(smaller, smaller.other())
                .filter(which ->
                        view.box(scene.get(which)).atLeast(SMALLEST_BODY).contains(x, y))
                .findFirst()
                .map(Grip::body);
    }

    private static double area(Box box) {
        return box.width() * box.height();
    }

    private static List<Grip> grips(Which which) {
        List<Grip> grips = new ArrayList<>();
        for (Grip.Hold x : PLACES) {
            for (Grip.Hold y : PLACES) {
                if (x != Grip.Hold.NONE || y != Grip.Hold.NONE) {
                    grips.add(new Grip(which, x, y));
                }
            }
        }
        return grips;
    }

    private static Box handle(Box body, Grip grip) {
        Box frame = body.atLeast(SMALLEST_FRAME);
        return Box.around(
                frame.x() + frame.width() * PLACES.indexOf(grip.x()) / 2,
                frame.y() + frame.height() * PLACES.indexOf(grip.y()) / 2,
                SIDE,
                SIDE);
    }
}
