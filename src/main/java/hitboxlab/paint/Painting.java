package hitboxlab.paint;

/** A picture that has all its values, and so can be painted later, anywhere and on any thread. */
public interface Painting {
    void paint(Pen pen, Box area);
}
