package hitboxlab.code;

import static java.util.Objects.requireNonNull;

import hitboxlab.text.BadInput;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses, before anything runs, a call to a function that is unknown or that leads back to itself. */
final class Calls {
    private static final Set<String> BUILT_IN =
            Set.of("abs", "fabs", "min", "max", "floor", "all", "any", "int", "float", "bool", "boolean");

    private Calls() {}

    static boolean isBuiltIn(Expression.Call call) {
        return call.owner() == null && BUILT_IN.contains(call.name().toLowerCase(Locale.ROOT));
    }

    static Map<String, SourceRange> madeBy(Routine routine, Map<String, Routine> routines) {
        Map<String, SourceRange> made = new LinkedHashMap<>();
        for (Expression part : routine.expressions()) {
            if (part instanceof Expression.Call call
                    && routines.containsKey(call.name())
                    && !(isBuiltIn(call) && call.name().equals(routine.name()))) {
                made.putIfAbsent(call.name(), call.span());
            }
        }
        return made;
    }

    static void check(Routine outside, Map<String, Routine> routines) {
        Set<String> cleared = new HashSet<>();
        for (Routine routine :
                Stream.concat(Stream.of(outside), routines.values().stream()).toList()) {
            for (Expression part : routine.expressions()) {
                if (part instanceof Expression.Call call
                        && !isBuiltIn(call)
                        && !routines.containsKey(call.name())
                        && !(call.arguments().isEmpty() && Rectangles.knows(call.name()))) {
                    throw call.span().refusal("code.call", BadInput.quote(call.name()));
                }
            }
            if (!routines.isEmpty()) {
                follow(routine, routines, new HashSet<>(), cleared);
            }
        }
    }

    private static void follow(
            Routine routine, Map<String, Routine> routines, Set<String> callers, Set<String> cleared) {
        callers.add(routine.name());
        madeBy(routine, routines).forEach((name, at) -> {
            if (callers.contains(name)) {
                throw at.refusal("code.recursive", BadInput.quote(name));
            } else if (callers.size() > Limits.DEPTH) {
                throw at.refusal("code.deep", Limits.DEPTH);
            } else if (cleared.add(name)) {
                follow(requireNonNull(routines.get(name)), routines, callers, cleared);
            }
        });
        callers.remove(routine.name());
    }
}
