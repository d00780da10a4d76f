package hitboxlab.check.mover;

import hitboxlab.geometry.Axis;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Vectors;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.lang.syntax.TypeName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A signature says what each parameter of a mover stands for. That follows from its place and from how it is used,
 * never from its name.
 *
 * @param isMethod whether the player is "this"
 * @param wallsField the field of "this" that holds the walls, if no parameter does
 */
record Signature(Usages usages, boolean isMethod, List<Role> roles, Optional<Usage> wallsField) {
    enum Role {
        PLAYER,
        /** It is one of the player's x, y, width and height, in that order. */
        PLAYER_NUMBER,
        WALL,
        WALL_NUMBER,
        WALLS,
        DX,
        DY,
        /** It holds dx and dy as one pair. */
        VELOCITY,
        /** It is the frame's time, or in C the number of walls. */
        EXTRA
    }

    private static final List<Role> FOUR_NUMBERS = Collections.nCopies(4, Role.PLAYER_NUMBER);

    /** These may follow the player. Up to two extras may come after any of them that has a list of walls. */
    private static final List<List<Role>> SHAPES = List.of(
            List.of(Role.DX, Role.DY, Role.WALLS),
            List.of(Role.WALLS, Role.DX, Role.DY),
            List.of(Role.VELOCITY, Role.WALLS),
            List.of(Role.WALLS, Role.VELOCITY),
            List.of(Role.WALLS),
            List.of(Role.EXTRA, Role.WALLS),
            List.of(Role.DX, Role.DY, Role.EXTRA, Role.WALLS),
            List.of(Role.WALL),
            Collections.nCopies(4, Role.WALL_NUMBER));

    private static final int MOST_EXTRAS = 2;

    /** It is empty if the function fits no shape. */
    static Optional<Signature> of(Usages usages) {
        return suitingTheParameters(usages).filter(Signature::doesAMoversWork).findFirst();
    }

    /** It takes a move and walls, and asks something without giving an answer. It may be a mover that is half written. */
    static boolean mayBeUnfinished(Usages usages) {
        return !usages.routine.returnsAValue()
                && usages.statements.stream().anyMatch(Statement.If.class::isInstance)
                && suitingTheParameters(usages).anyMatch(way -> way.takesAVelocity() && way.hasAList());
    }

    private static Stream<Signature> suitingTheParameters(Usages usages) {
        List<Signature> ways = new ArrayList<>();
        for (List<Role> player : List.of(List.of(Role.PLAYER), FOUR_NUMBERS)) {
            SHAPES.forEach(shape -> ways.add(new Signature(usages, false, joined(player, shape), Optional.empty())));
        }
        List<Usage> lists = usages.self.fields.values().stream()
                .filter(field -> field.is(Usage.Use.AS_LIST) && field.holdsABox())
                .toList();
        for (List<Role> shape : usages.hasSelf() ? SHAPES : List.<List<Role>>of()) {
            ways.add(new Signature(usages, true, shape, Optional.empty()));
            if (lists.size() == 1 && shape.contains(Role.WALLS)) {
                List<Role> rest =
                        shape.stream().filter(role -> role != Role.WALLS).toList();
                ways.add(new Signature(usages, true, rest, Optional.of(lists.get(0))));
            }
        }
        return ways.stream().map(Signature::withExtras).filter(Signature::suitsTheParameters);
    }

    private static List<Role> joined(List<Role> first, List<Role> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private Signature withExtras() {
        int extras = hasAList() ? Math.max(0, Math.min(MOST_EXTRAS, usages.parameters.size() - roles.size())) : 0;
        return new Signature(usages, isMethod, joined(roles, Collections.nCopies(extras, Role.EXTRA)), wallsField);
    }

    boolean hasAList() {
        return roles.contains(Role.WALLS) || wallsField.isPresent();
    }

    boolean takesAVelocity() {
        return roles.contains(Role.DX) || roles.contains(Role.VELOCITY);
    }

    private boolean suitsTheParameters() {
        return roles.size() == usages.parameters.size()
                && IntStream.range(0, roles.size()).allMatch(this::suits);
    }

    private boolean suits(int index) {
        CodeLanguage language = usages.program.language();
        Usage usage = usages.parameters.get(index);
        TypeName type = usages.routine.parameters().get(index).type();
        // What box[axis] gives is a number, so it is one of a box's fields, and no item of a list.
        boolean isIndexedBox = roles.get(index) != Role.WALLS && usage.is(Usage.Use.AS_NUMBER) && usage.isUsedAsABox();
        boolean isList = (usage.is(Usage.Use.AS_LIST) && !isIndexedBox)
                || type.array()
                || !type.argument().isEmpty();
        boolean isTypedNumber =
                NumberKind.declaredAs(type, language) != null || type.name().equals("number");
        boolean isNumber = isTypedNumber || (usage.is(Usage.Use.AS_NUMBER) && !usage.hasMembers());
        boolean isPair = Vectors.isType(type.name()) && !isList;
        return switch (roles.get(index)) {
            case PLAYER -> !isList && !isNumber && !type.isTruth();
            case WALL -> !isList && !isNumber && usage.holdsABox();
            case WALLS -> usage.is(Usage.Use.READ) ? isList && usage.holdsABox() : !isNumber && !type.isTruth();
            case VELOCITY ->
                isPair
                        || (!isList
                                && !usage.fields.isEmpty()
                                && Set.of("x", "y", "X", "Y", "0", "1").containsAll(usage.fields.keySet()));
            case PLAYER_NUMBER, WALL_NUMBER, DX, DY, EXTRA ->
                !isList
                        && !isPair
                        && !type.isTruth()
                        && !usage.hasMembers()
                        && (isTypedNumber || !language.declaresTypes());
        };
    }

    /** It lists the parameters that have the role, in their order. */
    List<Usage> all(Role role) {
        return IntStream.range(0, roles.size())
                .filter(i -> roles.get(i) == role)
                .mapToObj(usages.parameters::get)
                .toList();
    }

    boolean isPassedByReference() {
        TypeName type = usages.routine.parameters().get(0).type();
        return type.reference() || type.pointer();
    }

    boolean moves(Axis axis) {
        if (roles.contains(Role.PLAYER_NUMBER)) {
            // A hit test may work on its own copies of the numbers, and then gives its answer.
            return all(Role.PLAYER_NUMBER).get(axis.pick(0, 1)).isWritten()
                    && (!usages.routine.returnsAValue() || isPassedByReference());
        }
        Usage player = isMethod ? usages.self : usages.parameters.get(0);
        // Walls stay where they are, so what is stored on the wall too is a note, such as a center, and no move.
        for (Usage wall : all(Role.WALL)) {
            if (wall.isItselfMoved(axis)
                    && player.fields.values().stream()
                            .filter(field -> field.movesItsOwner(axis))
                            .allMatch(field -> wall.isWrittenAt(field.name))
                    && !player.isWrittenAt(axis.pick("x", "y"))) {
                return false;
            }
        }
        return player.isMoved(axis) || (!isMethod && player.is(Usage.Use.REPLACED));
    }

    private boolean usesTheMove() {
        return Stream.of(Role.DX, Role.VELOCITY)
                .flatMap(role -> all(role).stream())
                .anyMatch(move -> move.is(Usage.Use.READ));
    }

    /**
     * Many functions take a player and a wall, so one counts only if it changes or returns both x and y. One that is also
     * given dx and dy counts even while it does nothing yet, unless it answers a question or draws.
     */
    private boolean doesAMoversWork() {
        boolean ignoresTheWalls = all(Role.WALLS).stream().anyMatch(walls -> !walls.is(Usage.Use.READ));
        if (takesAVelocity() && (roles.contains(Role.WALLS) || moves(Axis.X) || moves(Axis.Y))) {
            return moves(Axis.X)
                    || moves(Axis.Y)
                    || usages.returnsComposite
                    || (!usages.routine.returnsAValue()
                            && (usages.outputs.isEmpty() || !usesTheMove())
                            && !usages.globals.isMovedBothWays()
                            && !usages.self.isMovedBothWays());
        } else if (ignoresTheWalls && !roles.equals(List.of(Role.PLAYER, Role.WALLS))) {
            return false;
        }
        boolean copiesABox =
                !hasAList() && !isMethod && usages.parameters.get(0).isResized();
        return (moves(Axis.X) && moves(Axis.Y) && !copiesABox)
                || (usages.returnsComposite && !isMethod && !ignoresTheWalls);
    }
}
