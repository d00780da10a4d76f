package hitboxlab.shell.view;

import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import java.util.List;

/** A painted page of the help. Its size is in unscaled pixels. */
interface HelpPage {
    Box size(Pen pen);

    void paint(Pen pen);

    /** A screen reader is told these lines. */
    List<String> lines();
}
