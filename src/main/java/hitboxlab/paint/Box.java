package hitboxlab.paint;

import hitboxlab.geometry.Axis;

/** An area in pixels. */
public record Box(double x, double y, double width, double height) {
    /** The box runs from a to b along the axis and from c to d across it, each pair in either order. */
    public static Box spanning(Axis axis, double a, double b, double c, double d) {
        return axis == Axis.X
                ? new Box(Math.min(a, b), Math.min(c, d), Math.abs(b - a), Math.abs(d - c))
                : spanning(Axis.X, c, d, a, b);
    }

    public static Box around(double centerX, double centerY, double width, double height) {
        return new Box(centerX - width / 2, centerY - height / 2, width, height);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centerX() {
        return x + width / 2;
    }

    public double centerY() {
        return y + height / 2;
    }

    public double low(Axis axis) {
        return axis == Axis.X ? x : y;
    }

    public double high(Axis axis) {
        return axis == Axis.X ? right() : bottom();
    }

    public double size(Axis axis) {
        return axis == Axis.X ? width : height;
    }

    public double center(Axis axis) {
        return axis == Axis.X ? centerX() : centerY();
    }

    public Box inset(double left, double top, double right, double bottom) {
        return new Box(x + left, y + top, Math.max(0, width - left - right), Math.max(0, height - top - bottom));
    }

    public Box grown(double margin) {
        return inset(-margin, -margin, -margin, -margin);
    }

    /** The box grows about its center where it is thinner than this. */
    public Box atLeast(double side) {
        return around(centerX(), centerY(), Math.max(side, width), Math.max(side, height));
    }

    public Box union(Box other) {
        return spanning(
                Axis.X,
                Math.min(x, other.x),
                Math.max(right(), other.right()),
                Math.min(y, other.y),
                Math.max(bottom(), other.bottom()));
    }

    public Box moved(double dx, double dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    public Box movedInto(Box bounds) {
        return new Box(
                Math.max(bounds.x, Math.min(x, bounds.right() - width)),
                Math.max(bounds.y, Math.min(y, bounds.bottom() - height)),
                width,
                height);
    }

    public Box clippedTo(Box bounds) {
        return spanning(
                Axis.X,
                bounds.clamp(Axis.X, x),
                bounds.clamp(Axis.X, right()),
                bounds.clamp(Axis.Y, y),
                bounds.clamp(Axis.Y, bottom()));
    }

    public double clamp(Axis axis, double pixel) {
        return Math.max(low(axis), Math.min(high(axis), pixel));
    }

    public boolean contains(double px, double py) {
        return px >= x && px <= right() && py >= y && py <= bottom();
    }

    public boolean contains(Box other) {
        return contains(other.x, other.y) && contains(other.right(), other.bottom());
    }

    public boolean meets(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
}
