package hitboxlab.mover.read;

import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Plan;
import hitboxlab.code.syntax.Edit;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Patterns;
import hitboxlab.code.syntax.Spelling;
import hitboxlab.code.syntax.Statement;
import hitboxlab.text.BadInput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The course gives a rectangle all its usual names. A real object has only some, and asking for another is a slip. */
final class FieldNames {
    private FieldNames() {}

    static void refuseMissing(Plan plan, Discovery found) {
        refuseMisspeltStore(plan, found);
        refuseCalledField(plan, found);
        for (Outside field : spelledOut(plan, found).toList()) {
            if (field.isOutermost()
                    || found.structure.kindOf(field.parent()) != Structure.Kind.OBJECT
                    || found.structure.classOf(field.parent()).isPresent()
                    || found.structure.isLibrarys(field.parent())) {
                continue;
            }
            refuseMisspeltSize(plan, found, field);
            Optional<String> meant = commonerSpelling(plan, found, field).or(() -> otherNameOfSize(plan, found, field));
            if (meant.isPresent()) {
                throw found.placeOf(field)
                        .rejected("mover.no-field", BadInput.quote(field.name()), meant.get())
                        .meaning(meant.get());
            }
        }
    }

    /** A call such as getBounds() also asks for fields, under names that the learner never wrote. */
    private static Stream<Outside> spelledOut(Plan plan, Discovery found) {
        return found.used.keySet().stream()
                .filter(field ->
                        found.placeOf(field).in(plan.program().source()).contains(field.name()));
    }

    /** The course stores a number by its meaning, so "p.Y = 0" would move a player that has only "y". */
    private static void refuseMisspeltStore(Plan plan, Discovery found) {
        String source = plan.program().source();
        for (Expression part : found.expressions()) {
            if (part instanceof Expression.Assign assign && assign.target() instanceof Expression.Member member) {
                String name = member.name().name();
                String object = source.substring(
                        member.range().start(), member.name().range().start());
                boolean isDeclared = Pattern.compile("(?<![.>\\w])" + Pattern.quote(name) + "\\b")
                        .matcher(source)
                        .find();
                Optional<String> meant = Pattern.compile(
                                "(?<![.\\w])" + Pattern.quote(object) + "((?i)" + Pattern.quote(name) + ")\\b")
                        .matcher(source)
                        .results()
                        .map(match -> match.group(1))
                        .filter(other -> !other.equals(name) && usesOf(other, source) > usesOf(name, source))
                        .findFirst();
                if (meant.isPresent() && !isDeclared) {
                    throw member.name()
                            .range()
                            .rejected("mover.no-field", BadInput.quote(name), meant.get())
                            .meaning(meant.get());
                }
            }
        }
    }

    /** The course answers a getter as it does a field, but only in Java can one name be both. */
    private static void refuseCalledField(Plan plan, Discovery found) {
        String source = plan.program().source();
        Map<String, List<Expression.Call>> calls = found.expressions().stream()
                .flatMap(part -> part instanceof Expression.Call call ? Stream.of(call) : Stream.empty())
                .filter(call -> !plan.program().language().isJava()
                        && call.callee() instanceof Expression.Member
                        && call.arguments().isEmpty()
                        && (MoveWords.isBox(call.name()) || call.name().matches("(?i)pos(ition)?"))
                        && plan.program().routinesNamed(call.name()).isEmpty())
                .collect(Collectors.groupingBy(
                        call -> call.callee().range().in(source), LinkedHashMap::new, Collectors.toList()));
        calls.forEach((callee, called) -> {
            long named = found.expressions().stream()
                    .filter(part -> part instanceof Expression.Member
                            && part.range().in(source).equals(callee))
                    .count();
            if (named > 2L * called.size()) {
                Expression.Call call = called.get(0);
                throw call.range()
                        .rejected("code.not-function", BadInput.quote(call.name()))
                        .mendedBy(new Edit(
                                call.callee().range().end(), call.range().end(), ""));
            }
        });
    }

    private static void refuseMisspeltSize(Plan plan, Discovery found, Outside field) {
        for (String size : List.of("width", "height")) {
            if (!size.equals(field.name())
                    && Spelling.hasSameLetters(field.name(), size)
                    && !isGiven(field.name(), plan.program().source())) {
                throw found.placeOf(field)
                        .rejected("code.misspelt", field.name(), size)
                        .meaning(size);
            }
        }
    }

    /** Of two names on one object that differ only in their capitals, the rarer is the slip. */
    private static Optional<String> commonerSpelling(Plan plan, Discovery found, Outside field) {
        String source = plan.program().source();
        return spelledOut(plan, found)
                .filter(other -> !other.isOutermost() && other.parent().equals(field.parent()))
                .map(Outside::name)
                .filter(name -> name.equalsIgnoreCase(field.name())
                        && !name.equals(field.name())
                        && usesOf(name, source) >= usesOf(field.name(), source))
                .findFirst();
    }

    private static long usesOf(String name, String source) {
        return Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
                .matcher(source)
                .results()
                .count();
    }

    private static Optional<String> otherNameOfSize(Plan plan, Discovery found, Outside field) {
        if (isGiven(field.name(), plan.program().source())) {
            return Optional.empty();
        }
        List<String> declared = declaredFields(plan, field.parent());
        Stream<String> others = declared.isEmpty() ? usedEarlier(plan, found, field) : declared.stream();
        return others.filter(other -> namesTheSameSize(other, field.name())).findFirst();
    }

    /** Whether the paste stores something under this name anywhere, or has a getter for it. */
    private static boolean isGiven(String name, String source) {
        return Pattern.compile("(?:[{,.\"']|get )\\s*" + Pattern.quote(name)
                        + "[\"']?]?\\s*(?:=(?!=)|\\()|[{,]\\s*[\"']?" + Pattern.quote(name) + "[\"']?\\s*[:,}]")
                .matcher(source)
                .find();
    }

    private static Stream<String> usedEarlier(Plan plan, Discovery found, Outside field) {
        return spelledOut(plan, found)
                .takeWhile(other -> !other.equals(field))
                .filter(other -> !other.isOutermost() && other.parent().equals(field.parent()))
                .map(Outside::name);
    }

    private static boolean namesTheSameSize(String one, String other) {
        return !one.equals(other)
                && Stream.of("w|width", "h|height").anyMatch(names -> one.matches(names) && other.matches(names));
    }

    /** Those of the object that a global starts as, or of the objects in a list. Empty if it is made some other way. */
    private static List<String> declaredFields(Plan plan, Outside object) {
        boolean inAList = object.name().equals(Structure.ITEM);
        Outside global = inAList ? object.parent() : object;
        Statement declaration = global.isOutermost() ? plan.definitions().declarationOf(global.name()) : null;
        Expression value = declaration == null ? null : Patterns.valueOf(declaration);
        return value == null
                ? List.of()
                : value.flatten().stream()
                        .flatMap(part ->
                                part instanceof Expression.Named named ? Stream.of(named.name()) : Stream.empty())
                        .toList();
    }
}
