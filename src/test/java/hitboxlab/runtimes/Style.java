package hitboxlab.runtimes;

import hitboxlab.lang.syntax.CodeLanguage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** Every choice that makes one case differ from the next, but for its slip. The spelling also holds the names. */
record Style(
        CodeLanguage language,
        Spelling spelling,
        String shape,
        Form form,
        Edges edges,
        boolean touchingHits,
        boolean breaksLines) {
    static final Map<String, String> SHAPES = Table.read("shapes.txt").top();
    static final List<String> FIELDS = List.of("x", "y", "w", "h");
    static final List<String> FAR_EDGES = List.of("right", "bottom");
    private static final Table NAMES = Table.read("names.txt");

    /** How the test is given its rectangles. */
    enum Form {
        FUNCTION,
        METHOD,
        EIGHT_NUMBERS
    }

    /** Where the right and bottom edges are worked out. */
    enum Edges {
        IN_PLACE,
        GETTERS,
        CONSTRUCTOR
    }

    static Style random(CodeLanguage language, Random random) {
        Spelling spelling = withNumbers(withNames(Spelling.varied(language, random), random), random);
        String shape = pick(List.copyOf(SHAPES.keySet()), random);
        List<Form> forms = new ArrayList<>(List.of(Form.FUNCTION, Form.FUNCTION, Form.EIGHT_NUMBERS));
        if (spelling.has("method")) {
            forms.add(Form.METHOD);
        }
        Form form = pick(forms, random);
        List<Edges> edges = new ArrayList<>(List.of(Edges.IN_PLACE, Edges.IN_PLACE));
        if (form != Form.EIGHT_NUMBERS && SHAPES.get(shape).contains(".right")) {
            if (spelling.has("getter")) {
                edges.add(Edges.GETTERS);
            }
            if (spelling.has("edgeInit")) {
                edges.add(Edges.CONSTRUCTOR);
            }
        }
        return new Style(
                language, spelling, shape, form, pick(edges, random), random.nextInt(4) == 0, random.nextBoolean());
    }

    static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Spelling withNumbers(Spelling spelling, Random random) {
        String number = pick(List.of(spelling.write("numbers").split(" ")), random);
        if (number.equals("int")) {
            return spelling.with(Map.of("number", number, "real", spelling.write("wide"), "two", "2.0"));
        }
        return spelling.with(Map.of("number", number, "real", number));
    }

    private static Spelling withNames(Spelling spelling, Random random) {
        Map<String, String> names = new HashMap<>();
        for (Map<String, String> group : NAMES.sections()) {
            int column = random.nextInt(
                    List.of(group.values().iterator().next().split(" ")).size());
            group.forEach((key, row) ->
                    names.put(key, cased(key, List.of(row.split(" ")).get(column), spelling)));
        }
        return spelling.with(names);
    }

    private static String cased(String key, String name, Spelling spelling) {
        String convention = switch (key) {
            case "Box" -> "pascal";
            case "test", "helper" -> spelling.write("functionCase");
            case "x", "y", "w", "h", "right", "bottom" -> spelling.write("fieldCase");
            default -> spelling.write("localCase");
        };
        return switch (convention) {
            case "pascal" -> Character.toUpperCase(name.charAt(0)) + name.substring(1);
            case "snake" -> name.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
            default -> name;
        };
    }

    String write(String key) {
        return spelling.write(key);
    }

    /** Whether a far edge is a getter or a field, and not a sum written in place. */
    boolean namesEdges() {
        return edges != Edges.IN_PLACE;
    }

    /** The parameter that holds rectangle "a" or "b". */
    String parameter(String rectangle) {
        return write(form == Form.METHOD ? "other" : rectangle);
    }

    /** How the test reads a field or a far edge of rectangle "a" or "b". */
    String read(String rectangle, String field) {
        if (FAR_EDGES.contains(field) && !namesEdges()) {
            return field.equals("right")
                    ? read(rectangle, "x") + " + " + read(rectangle, "w")
                    : read(rectangle, "y") + " + " + read(rectangle, "h");
        }
        if (form == Form.EIGHT_NUMBERS) {
            return write(rectangle + "." + field);
        }
        String holder = form == Form.METHOD && rectangle.equals("a") ? "own" : "field";
        boolean getter = FAR_EDGES.contains(field) && edges == Edges.GETTERS;
        return spelling.write(
                getter ? holder + "Getter" : holder, Map.of("owner", parameter(rectangle), "name", write(field)));
    }

    /** How a getter or the constructor reads one of its rectangle's four numbers. */
    String readInside(String field) {
        return edges == Edges.GETTERS ? spelling.write("own", Map.of("name", write(field))) : write(field);
    }
}
