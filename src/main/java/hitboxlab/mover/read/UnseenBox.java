package hitboxlab.mover.read;

import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Plan;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Patterns;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.Statement;
import java.util.List;
import java.util.stream.Stream;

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
        if (!box.isOutermost() && !isMade(box, plan, found.structure)) {
            throw found.placeOf(box).notUnderstood("mover.unseen-box", box.name());
        }
    }

    /** By the player's class, or where the player itself is declared or set up. */
    private static boolean isMade(Outside box, Plan plan, Structure structure) {
        String owner = box.parent().name();
        Statement declaration = plan.definitions().declarationOf(owner);
        boolean inItsClass = structure
                .classOf(box.parent())
                .filter(type -> type.memberNames().contains(box.name()))
                .isPresent();
        boolean inItsLiteral = declaration != null
                && Statement.expressionsIn(List.of(declaration)).stream()
                        .anyMatch(part -> part instanceof Expression.Named named
                                && named.name().equals(box.name()));
        return inItsClass
                || inItsLiteral
                || Stream.concat(
                                Stream.of(plan.program().top()),
                                plan.program().routines().stream().map(Routine::body))
                        .flatMap(block -> Statement.flatten(block).stream())
                        .anyMatch(statement -> Patterns.targetOf(statement) instanceof Expression.Member target
                                && !Patterns.isSelf(target.owner())
                                && target.range().in(plan.program().source()).equals(owner + "." + box.name()));
    }

    private static boolean isMoved(Holder holder, Discovery found) {
        return found.written.contains(holder.x())
                || found.written.contains(holder.y())
                || found.written.contains(holder.x().parent());
    }
}
