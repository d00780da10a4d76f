package hitboxlab.mover.read;

import hitboxlab.code.run.Outside;
import hitboxlab.code.run.Plan;
import hitboxlab.code.syntax.Expression;
import hitboxlab.code.syntax.Patterns;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.code.syntax.Statement;
import hitboxlab.text.BadInput;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The course gives a rectangle all its usual names. A real object has only some, and asking for another is a slip. */
final class FieldNames {
    private FieldNames() {}

    static void refuseMissing(Plan plan, Discovery found) {
        for (Map.Entry<Outside, SourceRange> use : found.used.entrySet()) {
            Outside field = use.getKey();
            if (field.isOutermost()
                    || found.structure.kindOf(field.parent()) != Structure.Kind.OBJECT
                    || found.structure.classOf(field.parent()).isPresent()
                    || found.structure.isLibrarys(field.parent())
                    || isGiven(field.name(), plan.program().source())) {
                continue;
            }
            List<String> declared = declaredFields(plan, field.parent());
            Stream<String> others = declared.isEmpty() ? usedEarlier(found, field) : declared.stream();
            Optional<String> meant = others.filter(other -> namesTheSameSize(other, field.name()))
                    .findFirst();
            if (meant.isPresent()) {
                throw use.getValue()
                        .rejected("mover.no-field", BadInput.quote(field.name()), meant.get())
                        .meaning(meant.get());
            }
        }
    }

    /** Whether the paste stores something under this name anywhere, or has a getter for it. */
    private static boolean isGiven(String name, String source) {
        return Pattern.compile("(?:[{,.\"']|get )\\s*" + Pattern.quote(name)
                        + "[\"']?]?\\s*(?:=(?!=)|\\()|[{,]\\s*[\"']?" + Pattern.quote(name) + "[\"']?\\s*[:,}]")
                .matcher(source)
                .find();
    }

    private static Stream<String> usedEarlier(Discovery found, Outside field) {
        return found.used.keySet().stream()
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
