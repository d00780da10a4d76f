package hitboxlab.lesson.course;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import java.util.stream.Stream;

/** What a task asks the learner to do with the rectangles. */
public enum Goal {
    TOUCH,
    TOUCH_LEFT,
    TOUCH_RIGHT,
    TOUCH_BY_RESIZING,
    OVERLAP,
    OVERLAP_X_ONLY,
    OVERLAP_Y_ONLY;

    public boolean isMet(Scene start, Scene now) {
        boolean touches = now.contact() == Contact.TOUCHING;
        boolean atTheSide = touches && now.along(Axis.X).contact() == Contact.TOUCHING;
        return switch (this) {
            case TOUCH -> touches;
            case TOUCH_LEFT -> atTheSide && now.along(Axis.X).side() < 0;
            case TOUCH_RIGHT -> atTheSide && now.along(Axis.X).side() > 0;
            case TOUCH_BY_RESIZING -> touches && onlyResized(start.r1(), now.r1()) && onlyResized(start.r2(), now.r2());
            case OVERLAP -> now.contact() == Contact.OVERLAPPING;
            case OVERLAP_X_ONLY -> overlapsOnly(Axis.X, now);
            case OVERLAP_Y_ONLY -> overlapsOnly(Axis.Y, now);
        };
    }

    private static boolean overlapsOnly(Axis axis, Scene scene) {
        return scene.along(axis).contact() == Contact.OVERLAPPING
                && scene.along(axis.other()).contact() != Contact.OVERLAPPING;
    }

    /** Resizing from one side leaves the opposite edge where it was; moving shifts both. */
    private static boolean onlyResized(Rect start, Rect now) {
        return Stream.of(Axis.values())
                .allMatch(axis -> start.position(axis).compareTo(now.position(axis)) == 0
                        || start.far(axis).compareTo(now.far(axis)) == 0);
    }
}
