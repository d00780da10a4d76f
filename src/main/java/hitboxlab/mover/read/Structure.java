package hitboxlab.mover.read;

import hitboxlab.code.bind.Convention;
import hitboxlab.code.names.Meaning;
import hitboxlab.code.names.Vocabulary;
import hitboxlab.code.run.Library;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.run.Origin;
import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Plan;
import hitboxlab.code.run.Supply;
import hitboxlab.code.run.Value;
import hitboxlab.code.run.Vectors;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.PastedType;
import hitboxlab.code.syntax.Patterns;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.Statement;
import hitboxlab.code.syntax.TypeName;
import hitboxlab.geometry.Axis;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which of the things that a function takes from outside are objects, points or lists. It is learned from their use. */
final class Structure {
    static final String ITEM = "[]";

    private static final Pattern MOVE_AS_A_STATEMENT = Pattern.compile("(?m)(^|:)[ \\t]*[\\w.]+\\.move\\(");

    enum Kind {
        OBJECT,
        POINT,
        LIST,
        /** A module, a class or an enum. */
        NAMESPACE,
        /** A number, a flag, or anything else that is never looked into. */
        LEAF
    }

    private final Plan plan;
    private final Map<Outside, Set<String>> members = new HashMap<>();
    private final Set<Outside> points = new HashSet<>();
    private final Map<Outside, Kind> kinds = new ConcurrentHashMap<>();
    private final Map<Outside, Optional<PastedType>> classes = new ConcurrentHashMap<>();

    Structure(Plan plan) {
        this.plan = plan;
    }

    /** Takes in what one survey used, and says whether any of it was new. */
    boolean learn(Collection<Outside> used) {
        boolean fresh = false;
        for (Outside member : used) {
            if (!member.isOutermost()) {
                fresh |= members.computeIfAbsent(member.parent(), any -> new HashSet<>())
                        .add(member.name());
            }
        }
        kinds.clear();
        classes.clear();
        return fresh;
    }

    /** For a velocity that is only ever added whole to a position. */
    void takeAsPoint(Outside thing) {
        points.add(thing);
        kinds.clear();
    }

    Set<String> membersOf(Outside thing) {
        return members.getOrDefault(thing, Set.of());
    }

    Kind kindOf(Outside thing) {
        return kinds.computeIfAbsent(thing, this::findKind);
    }

    private Kind findKind(Outside thing) {
        Set<String> used = membersOf(thing);
        if (thing.equals(plan.self())) {
            return Kind.OBJECT;
        } else if (Vocabulary.isModule(thing.path()) || isClass(thing, used)) {
            return thing.name().equalsIgnoreCase("zero") ? Kind.POINT : used.isEmpty() ? Kind.LEAF : Kind.NAMESPACE;
        } else if (used.contains(ITEM)
                || used.stream()
                        .anyMatch(name -> thing.child(name).index() >= 0 && members.containsKey(thing.child(name)))) {
            return Kind.LIST;
        }
        boolean namedAsPoint = MoveWords.isPoint(thing.name()) || MoveWords.isVelocity(thing.name());
        boolean hasASize = used.stream().anyMatch(name -> name.matches("(?i)w|h|width|height|[23]|rect"))
                && !Vocabulary.plain(thing.name()).endsWith("size");
        if (points.contains(thing)
                || isMadeAsAPoint(thing)
                || (Vectors.isType(declaredType(thing).name()) && !isAList(declaredType(thing)))
                || (namedAsPoint && !used.isEmpty() && !hasASize)) {
            return Kind.POINT;
        }
        return used.isEmpty() ? Kind.LEAF : Kind.OBJECT;
    }

    /** As after "size = Vector2(16, 16)". Every node in Godot has a position. */
    private boolean isMadeAsAPoint(Outside thing) {
        Statement declaration = thing.isOutermost() ? plan.definitions().declarationOf(thing.name()) : null;
        if (declaration == null) {
            return plan.program().language() == CodeLanguage.GDSCRIPT
                    && thing.name().matches("(global_)?position");
        }
        return Patterns.valueOf(declaration) instanceof Expression.Call call && Vectors.isType(call.name());
    }

    /** C++ calls its list a vector. */
    private static boolean isAList(TypeName type) {
        return type.name().equals("vector") || type.array();
    }

    private boolean isClass(Outside thing, Set<String> used) {
        return thing.isNamedLikeAClass()
                && !used.isEmpty()
                && (plan.program().source().contains("enum " + thing.name())
                        || used.stream()
                                .allMatch(name ->
                                        name.matches("Intersect|[A-Z][A-Z_]+") || isStaticFunction(thing, name)));
    }

    private boolean isStaticFunction(Outside owner, String name) {
        return plan.program().routinesNamed(name).stream()
                .anyMatch(routine -> routine.form() == Routine.Form.FUNCTION
                        && routine.owner().equals(owner.name()));
    }

    /** Null for a leaf or a namespace. A list gets the given number of items. */
    @Nullable
    Value build(Outside thing, int item, int items, Convention convention, Supply parts) {
        return switch (kindOf(thing)) {
            case LEAF, NAMESPACE -> null;
            case LIST ->
                Value.list(IntStream.range(0, items)
                        .mapToObj(i -> parts.first(thing.child(ITEM), TypeName.NONE, i))
                        .toList());
            case POINT ->
                Origin.plain(thing, item)
                        .vector(
                                plan.program().pointType(declaredType(thing)),
                                parts.first(thing.child("x"), TypeName.NONE, item),
                                parts.first(thing.child("y"), TypeName.NONE, item));
            case OBJECT ->
                new Origin(
                                thing,
                                item,
                                isLibrarys(thing),
                                isCentered(thing, convention),
                                convention.yAxis() == Convention.YAxis.UP)
                        .rectangle(classOf(thing).orElse(null));
        };
    }

    /** A library's rectangle has its corner for its position, whatever the learner's own objects have. */
    boolean isCentered(Outside holder, Convention convention) {
        return convention.box() == Convention.Box.CENTER_SIZE && !isLibrarys(holder);
    }

    boolean isLibrarys(Outside thing) {
        if (thing.name().isEmpty() || classOf(thing).isPresent()) {
            return false;
        }
        TypeName type = declaredType(thing);
        if (!type.isInferred()) {
            return type.name().matches("\\w*Rect(angle\\w*|2i?)?");
        }
        return plan.library().isPresent()
                && (MoveWords.isBox(thing.name())
                        || givesAMovedCopy(thing)
                        || membersOf(thing).stream()
                                .anyMatch(name ->
                                        plan.library().get().hasTest(name) || name.matches("collidelist\\w*|move_ip")));
    }

    /** The result of a Rect's "move" is used. A learner's own "move" is called as a statement. */
    private boolean givesAMovedCopy(Outside thing) {
        return plan.library().equals(Optional.of(Library.PYGAME))
                && membersOf(thing).contains("move")
                && !MOVE_AS_A_STATEMENT
                        .matcher(plan.program().withoutComments())
                        .find();
    }

    /** By its declared type, or else the pasted class that has most of what the code asks of it. */
    Optional<PastedType> classOf(Outside thing) {
        Optional<PastedType> known = classes.get(thing);
        if (known == null) {
            known = findClass(thing);
            classes.put(thing, known);
        }
        return known;
    }

    private Optional<PastedType> findClass(Outside thing) {
        Map<String, PastedType> types = plan.program().types();
        if (thing.name().isEmpty()) {
            return Optional.empty();
        } else if (thing.equals(plan.self())) {
            return Optional.ofNullable(types.get(plan.entry().owner()));
        } else if (!declaredType(thing).isInferred()) {
            return Optional.ofNullable(types.get(declaredType(thing).name()));
        }
        Set<String> asked = membersOf(thing);
        return types.values().stream()
                .filter(type -> type.name().equalsIgnoreCase(thing.name())
                        || asked.stream().anyMatch(name -> type.method(name, 0) != null)
                        || (plan.program().language().declaresTypes()
                                && asked.size() > 1
                                && type.memberNames().containsAll(asked)))
                .max(Comparator.comparingLong(type ->
                        2 * asked.stream().filter(type.memberNames()::contains).count()
                                + (type.name().equalsIgnoreCase(thing.name()) ? 1 : 0)));
    }

    TypeName declaredType(Outside thing) {
        if (thing.isOutermost()) {
            return plan.entry().parameters().stream()
                    .filter(parameter -> parameter.name().equals(thing.name()))
                    .map(Routine.Parameter::type)
                    .findFirst()
                    .orElseGet(() -> plan.definitions().declarationOf(thing.name()) instanceof Statement.Declare declare
                            ? declare.type()
                            : TypeName.NONE);
        } else if (thing.name().equals(ITEM)) {
            TypeName list = declaredType(thing.parent());
            return list.array() || list.pointer() ? TypeName.plain(list.name()) : TypeName.NONE;
        }
        Optional<PastedType> owner = classOf(thing.parent());
        return owner.flatMap(type -> fieldOf(type, thing.name()))
                .map(Statement.Declare::type)
                .orElse(TypeName.NONE);
    }

    /** An object's x may be declared as "posX", or be in a point that is declared as "position". */
    private Optional<Statement.Declare> fieldOf(PastedType type, String name) {
        Meaning meaning = Vocabulary.isSure(name) ? Vocabulary.meaningOf(name) : null;
        for (Map.Entry<String, Statement.Declare> field : type.fields().entrySet()) {
            Vocabulary.Point point = Vocabulary.pointOf(field.getKey());
            PastedType pointType =
                    plan.program().types().get(field.getValue().type().name());
            if (field.getKey().equals(name)
                    || (meaning != null && meaning.equals(Vocabulary.meaningOf(field.getKey())))) {
                return Optional.of(field.getValue());
            } else if (meaning != null
                    && point != null
                    && pointType != null
                    && point.along(meaning.along()).equals(meaning)) {
                return Optional.ofNullable(pointType.fields().get(meaning.isOn(Axis.X) ? "x" : "y"));
            }
        }
        return Optional.empty();
    }

    NumberKind numberKindOf(Outside leaf) {
        NumberKind declared =
                NumberKind.declaredAs(declaredType(leaf), plan.program().language());
        if (declared != null) {
            return declared;
        }
        return !leaf.isOutermost() && isLibrarys(leaf.parent()) && plan.holdsWholeNumbers()
                ? NumberKind.INT
                : NumberKind.DOUBLE;
    }

    /** The list that a thing is in, or is part of an item of. */
    static Optional<Outside> listOf(Outside thing) {
        Optional<Outside> outer = thing.isOutermost() ? Optional.empty() : listOf(thing.parent());
        return outer.isEmpty() && thing.name().equals(ITEM) ? Optional.of(thing.parent()) : outer;
    }
}
