package hitboxlab.mover.read;

import static java.util.Objects.requireNonNull;

import hitboxlab.code.names.Meaning;
import hitboxlab.code.names.Vocabulary;
import hitboxlab.code.run.Inputs;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Plan;
import hitboxlab.code.run.Value;
import hitboxlab.code.syntax.Halt;
import hitboxlab.code.syntax.Statement;
import hitboxlab.geometry.Axis;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Decides which names are the player, the walls and the velocity. Where the names leave a doubt, it halts. */
final class Roles {
    /** Larger than the course and the game, so that a limit at the screen's edge does no harm. */
    private static final BigDecimal SCREEN = BigDecimal.valueOf(1000);

    private static final BigDecimal BEYOND_THE_COURSE = BigDecimal.valueOf(280);

    private final Plan plan;
    private final Discovery found;
    private final Bodies bodies;
    private final StartValues starts;
    private final Optional<Outside> walls;
    private final List<String> players = new ArrayList<>();
    private final Optional<String> wall;
    private final Map<Outside, Slot> slots = new HashMap<>();
    private final Set<Outside> eachFrame = new HashSet<>();
    private final Set<Outside> eachWall = new HashSet<>();
    private final List<Message> assumptions = new ArrayList<>();

    private Roles(Plan plan, Discovery found, Bodies bodies) {
        this.plan = plan;
        this.found = found;
        this.bodies = bodies;
        starts = new StartValues(plan.program(), found.reached);
        walls = chooseWalls();
        players.addAll(bodies.placed());
        wall = walls.isPresent() ? Optional.empty() : Optional.of(chooseWall());
        wall.ifPresent(players::remove);
        // As in move(pos, rect, …), where both are the player.
        if (players.stream()
                        .filter(body -> !MoveWords.withoutBox(body).isEmpty())
                        .count()
                > (players.size() == 1 ? 1 : 0)) {
            throw doubt(
                    "mover.which-player",
                    String.join(", ", players.stream().map(this::shown).toList()));
        }
    }

    static Layout of(Plan plan, Discovery found, Bodies bodies) {
        return new Roles(plan, found, bodies).layout();
    }

    static Optional<Axis> velocityAxisOf(Outside leaf) {
        if (leaf.name().matches("[xy]")
                && !leaf.isOutermost()
                && MoveWords.isVelocity(leaf.parent().name())
                && !leaf.parent().has("w")) {
            return Optional.of(leaf.name().equals("x") ? Axis.X : Axis.Y);
        }
        return MoveWords.velocityAxis(leaf.name());
    }

    private String shown(String body) {
        return bodies.places()
                .filter(part -> part.body().equals(body))
                .map(part -> name(part.leaf()))
                .findFirst()
                .orElse(body);
    }

    private String name(Outside thing) {
        return thing.text(Decimals::plain)
                .replaceFirst(
                        "^this\\.",
                        plan.program().language().hasImplicitThis()
                                ? ""
                                : plan.program().language().self() + ".");
    }

    private Halt doubt(String key, Object... args) {
        return plan.entry().head().notUnderstood(key, args);
    }

    private Optional<Outside> chooseWalls() {
        List<Outside> lists = bodies.lists();
        List<Outside> named = lists.stream()
                .filter(list -> lists.size() == 1 || MoveWords.isWall(list.name()))
                .toList();
        if (lists.size() > 1 && named.size() != 1) {
            throw doubt(
                    "mover.which-walls",
                    String.join(", ", lists.stream().map(this::name).toList()));
        }
        lists.stream()
                .filter(list -> !named.contains(list))
                .forEach(list -> assumptions.add(Message.of("assumed.empty", name(list))));
        return named.stream().findFirst();
    }

    /** By its name; or else it is the one that is not moved; or else the later parameter. */
    private String chooseWall() {
        List<String> named = players.stream().filter(MoveWords::isWall).toList();
        List<String> still =
                players.stream().filter(body -> !bodies.isMoved(body)).toList();
        if (named.size() == 1) {
            return named.get(0);
        } else if (players.size() != 2 || still.isEmpty()) {
            throw doubt(
                    "mover.which-player",
                    String.join(", ", players.stream().map(this::shown).toList()));
        }
        return still.stream()
                .max(Comparator.comparingInt(this::placeAmongParameters))
                .orElseThrow();
    }

    private int placeAmongParameters(String body) {
        return IntStream.range(0, plan.entry().parameters().size())
                .filter(i -> bodies.places()
                        .anyMatch(part -> part.body().equals(body)
                                && part.leaf().outermost().equals(plan.parameter(i))))
                .findFirst()
                .orElse(-1);
    }

    private Layout layout() {
        for (Outside leaf : found.leaves) {
            slotFor(leaf).ifPresent(slot -> add(leaf, slot));
        }
        walls.ifPresent(eachFrame::add);
        return new Layout(found.structure, slots, walls, holders(), eachFrame, eachWall, assumptions);
    }

    /** An object that has one of its four numbers has them all, since a repair may ask for another. */
    private void add(Outside leaf, Slot slot) {
        slots.put(leaf, slot);
        boolean inAPoint = !leaf.isOutermost() && found.structure.kindOf(leaf.parent()) == Structure.Kind.POINT;
        Outside whole = inAPoint || bodies.isCell(leaf) ? leaf.parent() : leaf;
        if (slot instanceof Slot.Measure measure) {
            for (String cell : bodies.isCell(leaf) ? List.of("x", "y", "w", "h") : List.<String>of()) {
                slots.put(
                        whole.child(cell), new Slot.Measure(measure.box(), requireNonNull(Vocabulary.meaningOf(cell))));
            }
            boolean keptByTheCode =
                    walls.isPresent() && (found.written.contains(leaf) || found.written.contains(whole));
            if (measure.box() == Slot.Box.WALL && walls.isEmpty()) {
                eachWall.add(whole);
            } else if ((measure.box() == Slot.Box.BEFORE || measure.box() == Slot.Box.WANTED) && !keptByTheCode) {
                eachFrame.add(whole);
            }
        } else if (!(slot instanceof Slot.Start)) {
            eachFrame.add(whole);
        }
    }

    private Optional<Slot> slotFor(Outside leaf) {
        Value constant = MoveWords.constant(leaf);
        Optional<Bodies.Part> part = bodies.partOf(leaf);
        if (constant != null) {
            return Optional.of(new Slot.Start(constant));
        } else if (!leaf.isOutermost() && leaf.parent().name().equalsIgnoreCase("zero")) {
            return start(BigDecimal.ZERO, leaf);
        } else if (isCount(leaf)) {
            return Optional.of(new Slot.WallCount());
        } else if (part.isPresent()) {
            return measure(part.get()).or(() -> state(leaf).filter(any -> found.written.contains(leaf)));
        } else if (velocityAxisOf(leaf).isPresent()) {
            return isOfAWall(leaf)
                    ? start(BigDecimal.ZERO, leaf)
                    : velocityAxisOf(leaf).map(Slot.Velocity::new);
        } else if (MoveWords.isTime(leaf.name())) {
            return start(BigDecimal.ONE, leaf);
        }
        return state(leaf);
    }

    /** C has no way to ask a list for its length. A count is what a loop's counter is compared with. */
    private boolean isCount(Outside leaf) {
        return walls.isPresent()
                && MoveWords.isCount(leaf.name())
                && found.reached.stream()
                        .anyMatch(statement ->
                                (statement instanceof Statement.While || statement instanceof Statement.ForEach)
                                        && statement
                                                .range()
                                                .in(plan.program().source())
                                                .matches("(?s).*\\b" + Pattern.quote(leaf.name()) + "\\b.*"));
    }

    private boolean isOfAWall(Outside leaf) {
        return Structure.listOf(leaf).isPresent()
                || (!leaf.isOutermost()
                        && bodies.places()
                                .anyMatch(part -> wall.equals(Optional.of(part.body()))
                                        && part.leaf().outermost().equals(leaf.outermost()))
                        && bodies.places()
                                .noneMatch(part -> players.contains(part.body())
                                        && part.leaf().outermost().equals(leaf.outermost())));
    }

    private Optional<Slot> measure(Bodies.Part part) {
        Outside leaf = part.leaf();
        Slot.Box box = null;
        if (isOfAWall(leaf) || wall.equals(Optional.of(part.body()))) {
            box = bodies.isCell(leaf) || walls.isEmpty() || part.body().endsWith(Structure.ITEM) ? Slot.Box.WALL : null;
        } else if (MoveWords.saysBefore(leaf)) {
            box = Slot.Box.BEFORE;
        } else if (MoveWords.saysWanted(leaf)) {
            box = Slot.Box.WANTED;
        } else if (players.contains(part.body()) ? !isAnotherEdge(part) : isPlayersSize(part)) {
            box = Slot.Box.PLAYER;
        } else if (part.meaning().part() == Meaning.Part.SIZE && MoveWords.isScreen(part.body())) {
            return start(SCREEN, leaf);
        } else if (!part.meaning().isSize()) {
            return starts.onlyValueOf(leaf.name())
                    .filter(value ->
                            value instanceof Value.Quantity && value.number().compareTo(BEYOND_THE_COURSE) >= 0)
                    .map(Slot.Start::new);
        }
        return Optional.ofNullable(box).map(whose -> new Slot.Measure(whose, part.meaning()));
    }

    /** A right edge in a variable of its own would not follow the player. */
    private boolean isAnotherEdge(Bodies.Part part) {
        return !part.meaning().isSize()
                && bodies.places()
                        .filter(other -> other.holder().equals(part.holder())
                                && other.meaning().along() == part.meaning().along())
                        .min(Comparator.comparing(other -> other.meaning().part()))
                        .filter(part::equals)
                        .isEmpty();
    }

    /** As PLAYER_WIDTH is, or a bare "width", where the player has no width of its own. */
    private boolean isPlayersSize(Bodies.Part part) {
        return part.meaning().isSize()
                && (MoveWords.isPlayer(part.body())
                        || MoveWords.withoutBox(part.body()).isEmpty())
                && bodies.parts().stream()
                        .noneMatch(own -> players.contains(own.body())
                                && own.meaning().isSize()
                                && own.meaning().along() == part.meaning().along());
    }

    private Optional<Slot> start(BigDecimal number, Outside leaf) {
        return Optional.of(new Slot.Start(Value.of(number, found.structure.numberKindOf(leaf))));
    }

    /** Something other than a rectangle or a velocity. Empty if the paste does not say what it starts as. */
    private Optional<Slot> state(Outside leaf) {
        Inputs.Use use = found.needed.get(leaf);
        boolean isWritten = found.written.contains(leaf);
        if (use == null && !isWritten && isEnumConstant(leaf)) {
            return Optional.of(new Slot.Start(new Value.Text(leaf.name())));
        }
        Optional<Value> value = isWritten
                ? starts.firstValueOf(leaf.name())
                : starts.onlyValueOf(leaf.name()).filter(any -> !isOfAWall(leaf));
        if (use == Inputs.Use.CONDITION && !isWritten && MoveWords.isSolid(leaf.name())) {
            value = Optional.of(Value.of(true));
        } else if (value.isEmpty() && isWritten) {
            value = Optional.of(use == Inputs.Use.NUMBER ? Value.of(BigDecimal.ZERO, NumberKind.INT) : Value.of(false));
        }
        value.filter(any -> use != null)
                .ifPresent(given -> assumptions.add(Message.of(
                        isWritten ? "assumed.starts" : "assumed.value",
                        name(leaf),
                        given.text(Decimals::plain, plan.program().language()))));
        return value.map(given -> given instanceof Value.Quantity number
                                && !found.structure.declaredType(leaf).isInferred()
                        ? Value.of(number.number(), found.structure.numberKindOf(leaf))
                        : given)
                .map(Slot.Start::new);
    }

    private boolean isEnumConstant(Outside leaf) {
        return starts.firstValueOf(leaf.name()).isEmpty()
                && (leaf.name().matches("[A-Z][A-Z_]+")
                        || (!leaf.isOutermost()
                                && plan.program()
                                        .source()
                                        .contains("enum " + leaf.parent().name())))
                && !isOfAWall(leaf);
    }

    /** A box is judged before a bare position, and a hitbox before any other box. */
    private List<Holder> holders() {
        Map<String, List<Bodies.Part>> byHolder = bodies.places()
                .filter(part ->
                        slots.get(part.leaf()) instanceof Slot.Measure measure && measure.box() == Slot.Box.PLAYER)
                .collect(Collectors.groupingBy(
                        part -> part.holder() + "/"
                                + (part.leaf().name().length() == 1
                                                && !part.leaf().isOutermost()
                                        ? part.leaf().parent().name()
                                        : ""),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return byHolder.values().stream()
                .map(parts -> new Holder(leafAlong(Axis.X, parts), leafAlong(Axis.Y, parts)))
                .sorted(Comparator.comparing((Holder holder) ->
                                !name(holder.x()).toLowerCase(Locale.ROOT).contains("hit"))
                        .thenComparing(holder -> holder.x().isOutermost()
                                || !MoveWords.isBox(holder.x().parent().name())))
                .toList();
    }

    private Outside leafAlong(Axis axis, List<Bodies.Part> parts) {
        Outside any = parts.get(0).leaf();
        if (bodies.isCell(any)) {
            return any.parent().child(Message.slug(axis));
        }
        return parts.stream()
                .filter(part -> part.meaning().isOn(axis))
                .map(Bodies.Part::leaf)
                .findFirst()
                .orElseThrow(() -> doubt("mover.one-axis"));
    }
}
