package hitboxlab.runtimes;

import static hitboxlab.runtimes.Edit.anywhere;
import static hitboxlab.runtimes.Edit.inExpression;
import static hitboxlab.runtimes.Edit.name;
import static hitboxlab.runtimes.Edit.operator;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.runtimes.Draft.Local;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which each slip can be made in a draft. None touches a loop's header or divides by a variable. */
final class Slips {
    private static final List<String> RECTANGLES = List.of("a", "b");
    private static final Map<String, List<String>> MISTAKEN_FOR = Map.of(
            "x", List.of("y", "w"),
            "y", List.of("x", "h"),
            "w", List.of("h", "x"),
            "h", List.of("w", "y"),
            "right", List.of("bottom", "x"),
            "bottom", List.of("right", "y"));
    private static final String KEYWORD = "(?:return|function|const|local|else|then|def|func|var|let)";

    private final Draft draft;
    private final Style style;

    private Slips(Draft draft) {
        this.draft = draft;
        style = draft.style();
    }

    /** Empty if the draft has no place for the slip. */
    static List<Draft> made(Slip slip, Draft draft) {
        return new Slips(draft)
                .edits(slip)
                .flatMap(edit -> edit.results(draft.marked()).stream())
                .map(draft::withText)
                .toList();
    }

    private Stream<Edit> edits(Slip slip) {
        return switch (slip) {
            case NONE -> Stream.of();
            case WRONG_FIELD -> wrongFields();
            case OTHER_RECTANGLE -> otherRectangles();
            case WRONG_VARIABLE -> wrongVariables();
            case WRONG_COMPARISON -> operators("< >", "< <=", "> <", "> >=", "<= >=", "<= <", ">= <=", ">= >");
            case WRONG_ARITHMETIC -> operators("+ -", "- +", "+ *", "/ *");
            case WRONG_LOGIC -> operators("&& ||", "|| &&", "and or", "or and");
            case DROPPED_ABS -> Stream.of(name(style.write("abs"), ""));
            case DROPPED_HALF -> Stream.of(inExpression(" / 2(?:\\.0)?", ""));
            case DROPPED_BRACKETS -> Stream.of(inExpression("(?<!\\w)\\(((?:[^()«»]|\\(\\))++)\\)", "$1"));
            case MIN_FOR_MAX -> exchanged(style.write("min"), style.write("max"));
            case TRUE_FOR_FALSE -> trueForFalse();
            case ASSIGNMENT_FOR_EQUALS -> Stream.of(operator(style.write("equal"), "="));
            case DROPPED_RETURN -> Stream.of(droppedReturn());
            case DROPPED_NOT -> Stream.of(inExpression("(?:!(?!=)|\\bnot )", ""));
            case WHOLE_HALVES -> style.write("number").equals("int") ? Stream.of(name("2.0", "2")) : Stream.of();
            case MISSPELT_LOCAL -> misspeltLocals();
            case MISSPELT_FIELD -> Stream.of(inExpression("(?<=[.>][wW]id|[.>][hH]eig)(\\w)(\\w)", "$2$1"));
            case MISSPELT_KEYWORD -> Stream.of(anywhere("\\b(?=" + KEYWORD + "\\b)(\\w+)(\\w)(\\w)\\b", "$1$3$2"));
            case WRONG_CASE -> wrongCases();
            case FOREIGN_NAME -> Stream.of("abs", "min", "max").map(this::foreignName);
            case FOREIGN_OPERATOR -> foreignOperators();
            case DROPPED_TERMINATOR -> Stream.of(anywhere("(?m)(?:[;:]| ?\\b(?:end|then))$", ""));
            case UNCLOSED_BRACKET -> Stream.of(anywhere("[)}]", ""));
            case CHAINED_COMPARISON -> Stream.of(inExpression(" (\\S+) (?:&&|and)[\\s\\\\]+\\1 ", " $1 "));
            case NUMBER_AS_CONDITION -> Stream.of(inExpression(" >=? 0", ""));
            case FRACTION_INTO_INT -> fractionsIntoInt();
            case REDECLARED -> changing().map(this::redeclared);
            case CONSTANT -> style.spelling().has("constant") ? changing().map(this::constant) : Stream.of();
            case DOT_FOR_ARROW -> Stream.of(inExpression("->", "."));
            case FULL_WIDTH ->
                Stream.of(
                        anywhere(";", "；"),
                        anywhere("(?m):$", "："),
                        anywhere(",", "，"),
                        anywhere("\\(", "（"),
                        anywhere("\\)", "）"));
        };
    }

    private Stream<String> fields() {
        return Stream.concat(Style.FIELDS.stream(), style.namesEdges() ? Style.FAR_EDGES.stream() : Stream.of());
    }

    private Stream<Edit> wrongFields() {
        List<Edit> edits = new ArrayList<>();
        for (String field : fields().toList()) {
            for (String wrong : MISTAKEN_FOR.get(field)) {
                RECTANGLES.forEach(owner -> edits.add(name(style.read(owner, field), style.read(owner, wrong))));
                if (style.namesEdges() && Style.FIELDS.contains(field)) {
                    edits.add(name(style.readInside(field), style.readInside(wrong)));
                }
            }
        }
        return edits.stream();
    }

    /** Not in the getters and the constructor above a method, which have no other rectangle. */
    private Stream<Edit> otherRectangles() {
        return fields().flatMap(field -> exchanged(style.read("a", field), style.read("b", field)))
                .map(edit -> style.form() == Style.Form.METHOD ? edit.belowDeclarationOf(style.parameter("b")) : edit);
    }

    private Stream<Edit> wrongVariables() {
        return draft.locals().stream()
                .flatMap(right -> draft.locals().stream()
                        .filter(wrong -> wrong.kind().equals(right.kind()))
                        .map(wrong -> name(right.name(), wrong.name()).belowDeclarationOf(wrong.name())));
    }

    private static Stream<Edit> exchanged(String one, String other) {
        return Stream.of(name(one, other), name(other, one));
    }

    /** Each pair is an operator, a space, and what is written in its place. */
    private static Stream<Edit> operators(String... pairs) {
        return Stream.of(pairs).map(pair -> pair.split(" ", 2)).map(pair -> operator(pair[0], pair[1]));
    }

    /** C may write them as 1 and 0, which in a sum or after a less-than sign are only numbers. */
    private Stream<Edit> trueForFalse() {
        String yes = style.write("true");
        String no = style.write("false");
        String before = "(?<=«|[=!~]= )";
        return Stream.of(inExpression(before + yes + "\\b", no), inExpression(before + no + "\\b", yes));
    }

    /** To run off the end of a function is undefined in C and C++, so there only a guard loses its return. */
    private Edit droppedReturn() {
        boolean guardsOnly = style.language() == CodeLanguage.C || style.language() == CodeLanguage.CPP;
        return anywhere(guardsOnly ? "(?<=»\\) )return " : "return (?=«)", "");
    }

    private Stream<Edit> misspeltLocals() {
        return draft.locals().stream()
                .map(Local::name)
                .map(name -> name(name, name.replaceFirst("([a-z])([a-z])(?=[^a-z]*$)", "$2$1")));
    }

    private Stream<Edit> wrongCases() {
        return Stream.of("true", "false", "abs", "min", "max").map(style::write).map(word -> {
            int start = Math.max(word.lastIndexOf('.'), word.lastIndexOf(':')) + 1;
            char letter = word.charAt(start);
            char other = Character.isUpperCase(letter) ? Character.toLowerCase(letter) : Character.toUpperCase(letter);
            return name(word, word.substring(0, start) + other + word.substring(start + 1));
        });
    }

    private Edit foreignName(String function) {
        String own = style.write(function);
        return name(own, own.contains(".") ? function : "Math." + function);
    }

    private static Stream<Edit> foreignOperators() {
        return Stream.concat(
                operators("&& and", "|| or", "and &&", "or ||", "!= ~=", "~= !=", "== ==="),
                Stream.of(inExpression("!(?!=)", "not "), inExpression("\\bnot ", "!")));
    }

    private Stream<Edit> fractionsIntoInt() {
        if (!style.write("numbers").contains("int")) {
            return Stream.of();
        }
        return draft.locals().stream()
                .filter(local -> local.kind().equals("real"))
                .map(local -> anywhere(
                        Pattern.quote(declaring("local", local) + " ="),
                        declaring("local", new Local(local.name(), local.kind(), "int")) + " ="));
    }

    private Stream<Local> changing() {
        return draft.locals().stream()
                .filter(local -> List.of("flag", "counter").contains(local.kind()));
    }

    /** Never where the value reads the variable: in C it would read the new one, which has no value yet. */
    private Edit redeclared(Local local) {
        return anywhere("(?<=  )" + local.name() + "(?= = «(?!" + local.name() + "))", declaring("variable", local));
    }

    private Edit constant(Local local) {
        return anywhere(Pattern.quote(declaring("variable", local) + " ="), declaring("constant", local) + " =");
    }

    /** A declaration as far as its equals sign. */
    private String declaring(String pattern, Local local) {
        return style.spelling()
                .write(pattern, Map.of("type", local.type(), "name", local.name(), "value", ""))
                .replaceFirst(" =.*", "");
    }
}
