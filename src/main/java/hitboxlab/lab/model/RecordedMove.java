package hitboxlab.lab.model;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;

/** A recorded scene, with the numbers that the plots draw worked out once. Doubles are only ever for pixels. */
public record RecordedMove(Scene scene, Contact contact, double vx, double vy, double halfWidths, double halfHeights) {
    static RecordedMove of(Scene scene) {
        IntervalPair x = scene.along(Axis.X);
        IntervalPair y = scene.along(Axis.Y);
        return new RecordedMove(
                scene,
                x.contact().and(y.contact()),
                x.offset().doubleValue(),
                y.offset().doubleValue(),
                x.combinedHalves().doubleValue(),
                y.combinedHalves().doubleValue());
    }

    public double offset(Axis axis) {
        return axis == Axis.X ? vx : vy;
    }

    public double combinedHalves(Axis axis) {
        return axis == Axis.X ? halfWidths : halfHeights;
    }
}
