package hitboxlab.code;

import hitboxlab.geometry.Which;
import hitboxlab.text.BadInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How a function takes the two rectangles: as two objects, one of which may be "this", or as separate numbers. */
record Inputs(List<Expression> objects, Map<String, Input> numbers) {
    static final String THIS = "this";

    record Input(Which which, Role role) {}

    private static final List<Role> IN_ORDER = List.of(Role.X, Role.Y, Role.WIDTH, Role.HEIGHT);
    private static final List<Role> AS_IN_BOOKS = List.of(Role.LEFT, Role.RIGHT, Role.TOP, Role.BOTTOM);
    private static final List<String> BOOK_NAMES = List.of("a1", "a2", "a3", "a4", "b1", "b2", "b3", "b4");

    static Inputs ofParameters(Routine entry) {
        List<Expression> patterns =
                entry.required().stream().map(Routine.Parameter::pattern).toList();
        List<String> names = patterns.stream()
                .flatMap(pattern -> pattern instanceof Expression.Name name ? Stream.of(name.name()) : Stream.empty())
                .toList();
        if (patterns.size() == 2) {
            return new Inputs(patterns, Map.of());
        } else if (patterns.size() == 1
                && patterns.get(0) instanceof Expression.Struct both
                && both.names().size() == 2) {
            return new Inputs(both.parts(), Map.of());
        } else if (patterns.size() == 1) {
            return new Inputs(List.of(new Expression.Name(THIS, entry.span()), patterns.get(0)), Map.of());
        } else if (patterns.size() == 3 && names.indexOf("self") == 0) {
            return new Inputs(patterns.subList(1, 3), Map.of());
        }
        List<String> eight = names.indexOf("self") == 0 ? names.subList(1, names.size()) : names;
        if (eight.size() != 8) {
            throw entry.span().refusal("code.inputs", patterns.size());
        }
        return new Inputs(List.of(), byName(eight).orElseGet(() -> byPlace(eight, inOrder(eight))));
    }

    /** With no header, the inputs are the names that are used and never given a value. */
    static Inputs ofFreeNames(Routine bare, Set<String> known) {
        Set<String> owners = new LinkedHashSet<>();
        Set<String> free = new LinkedHashSet<>();
        Set<String> given = new HashSet<>(known);
        for (Statement statement : Statement.flatten(bare.body())) {
            if (statement.target != null && !(statement.target instanceof Expression.Member)) {
                statement.target.forEach(part -> given.add(nameOf(part)));
            }
        }
        for (Expression part : bare.expressions()) {
            free.add(nameOf(part));
            boolean owns = part instanceof Expression.Member
                    || (part instanceof Expression.Call call && call.owner() != null)
                    || (part instanceof Expression.Form form && form.shape() == Expression.Shape.INDEX);
            owners.add(owns ? nameOf(part.parts().get(0)) : "");
        }
        given.add("");
        free.removeAll(given);
        owners.removeAll(given);
        if (owners.size() == 1 && free.size() > 2) {
            owners.add(THIS);
        }
        List<String> objects = new ArrayList<>(owners.size() == 2 ? owners : free);
        if (objects.size() != 2) {
            return new Inputs(
                    List.of(),
                    byName(List.copyOf(free))
                            .orElseThrow(() ->
                                    bare.span().refusal("code.names", BadInput.quote(String.join(", ", objects)))));
        }
        return new Inputs(
                firstFirst(objects).stream()
                        .<Expression>map(name -> new Expression.Name(name, bare.span()))
                        .toList(),
                Map.of());
    }

    private static String nameOf(Expression expression) {
        return expression instanceof Expression.Name name ? name.name() : "";
    }

    /** r1 before r2, a before b and this before the other, whichever is mentioned first. */
    private static List<String> firstFirst(List<String> two) {
        String a = two.get(0);
        String b = two.get(1);
        boolean alike = a.length() == b.length() && a.regionMatches(0, b, 0, a.length() - 1);
        return b.equals(THIS) || b.equals("self") || (alike && a.compareTo(b) > 0) ? List.of(b, a) : two;
    }

    private static Map<String, Input> byPlace(List<String> eight, List<Role> roles) {
        Map<String, Input> numbers = new LinkedHashMap<>();
        for (int i = 0; i < eight.size(); i++) {
            numbers.put(eight.get(i), new Input(i < 4 ? Which.R1 : Which.R2, roles.get(i % 4)));
        }
        return numbers;
    }

    /** Looks for two owners, such as "a" and "b" or "1" and "2", under which every name has a role of its own. */
    private static Optional<Map<String, Input>> byName(List<String> names) {
        if (names.size() == 8 && names.containsAll(BOOK_NAMES)) {
            return Optional.of(byPlace(BOOK_NAMES, AS_IN_BOOKS));
        }
        if (names.isEmpty() || names.size() > 2 * Role.values().length) {
            return Optional.empty();
        }
        for (String first : Role.readings(names.get(0)).keySet()) {
            for (String second : names.stream()
                    .flatMap(name -> Role.readings(name).keySet().stream())
                    .distinct()
                    .filter(owner -> !owner.equals(first))
                    .toList()) {
                List<String> owners = firstFirst(List.of(first, second));
                Map<String, Input> numbers = new LinkedHashMap<>();
                for (String name : names) {
                    for (Which which : Which.values()) {
                        Role role = Role.readings(name).get(owners.get(which.number() - 1));
                        if (role != null) {
                            numbers.putIfAbsent(name, new Input(which, role));
                        }
                    }
                }
                if (Set.copyOf(numbers.values()).size() == names.size()) {
                    return Optional.of(numbers);
                }
            }
        }
        return Optional.empty();
    }

    /**
     * What [left, top, right, bottom] or [x1, y1, w1, h1] takes from a rectangle: by name if the names say, else in
     * order.
     */
    static List<Role> unpacked(List<Expression> targets) {
        for (String owner : Role.readings(nameOf(targets.get(0))).keySet()) {
            List<Role> roles = targets.stream()
                    .flatMap(target ->
                            Stream.ofNullable(Role.readings(nameOf(target)).get(owner)))
                    .distinct()
                    .toList();
            if (roles.size() == targets.size()) {
                return roles;
            }
        }
        return inOrder(targets.stream().map(Inputs::nameOf).toList());
    }

    /** x, y, x, y are two corners. */
    private static List<Role> inOrder(List<String> names) {
        boolean corners = names.size() >= 4
                && Role.readings(names.get(2)).containsValue(Role.X)
                && Role.readings(names.get(3)).containsValue(Role.Y);
        return corners ? List.of(Role.LEFT, Role.TOP, Role.RIGHT, Role.BOTTOM) : IN_ORDER;
    }

    static Role at(int index) {
        return IN_ORDER.get(index);
    }
}
