package hitboxlab.lab;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Spans;

/** A recorded scene, with the numbers that the plots draw worked out once. Doubles are only ever for pixels. */
public record Move(Scene scene, Contact contact, double vx, double vy, double halfWidths, double halfHeights) {
    public static Move of(Scene scene) {
        Spans x = scene.along(Axis.X);
        Spans y = scene.along(Axis.Y);
        return new Move(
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

    public boolean inContact() {
        return contact != Contact.APART;
    }
}
