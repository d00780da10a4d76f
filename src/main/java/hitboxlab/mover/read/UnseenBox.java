package hitboxlab.mover.read;

import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Plan;
import java.util.regex.Pattern;

/** A mover may change the position and test a box. That is a slip if the box is kept, and right if a getter works it out. */
final class UnseenBox {
    private UnseenBox() {}

    /** Halts if the paste does not show which it is. */
    static void refuse(Plan plan, Discovery found, Layout layout) {
        Holder judged = layout.holders().get(0);
        if (judged.x().isOutermost()
                || isMoved(judged, found)
                || layout.holders().stream().noneMatch(holder -> isMoved(holder, found))) {
            return;
        }
        Outside box = judged.x().parent();
        boolean isMade = !found.structure.declaredType(box).isInferred()
                || Pattern.compile(
                                "\\b" + Pattern.quote(box.name()) + "[\"']?]?\\s*(:|=(?!=))(?!\\s*$)",
                                Pattern.MULTILINE)
                        .matcher(plan.program().source())
                        .find();
        if (!box.isOutermost() && !isMade) {
            throw found.placeOf(box).notUnderstood("mover.unseen-box", box.name());
        }
    }

    private static boolean isMoved(Holder holder, Discovery found) {
        return found.written.contains(holder.x())
                || found.written.contains(holder.y())
                || found.written.contains(holder.x().parent());
    }
}
