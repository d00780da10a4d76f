package hitboxlab.check.repair;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Edit;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Operator;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** This class knows the operators that one might have been meant to be. */
final class OtherOperators {
    private OtherOperators() {}

    static Map<String, Slip> to(Expression.Link link, CodeLanguage language) {
        String written = link.symbol().text();
        Operator operator = link.operator();
        Map<String, Slip> others = new LinkedHashMap<>();
        if (operator.orders() || operator.equates()) {
            for (String other : List.of("<", "<=", ">", ">=")) {
                others.put(other, other.charAt(0) == written.charAt(0) ? Slip.TOUCHING : Slip.DIRECTION);
            }
        } else if (operator.isArithmetic()) {
            for (String other : List.of("+", "-", "*", "/")) {
                others.put(other, operator == Operator.FLOOR_DIVIDE ? Slip.FRACTION : Slip.ARITHMETIC);
            }
        } else {
            boolean words = Character.isLetter(written.charAt(0)) || language.spellsLogic();
            (words ? List.of("and", "or") : List.of("&&", "||")).forEach(other -> others.put(other, Slip.LOGIC));
        }
        if (operator == Operator.EQUAL || operator == Operator.SAME) {
            others.put(language == CodeLanguage.LUA ? "~=" : "!=", Slip.NOT);
        } else if (operator.equates()) {
            others.put("==", Slip.NOT);
        }
        return others;
    }

    /**
     * It makes one edit that gives the opposite answer for equal edges in all the comparisons of a test. It is empty
     * for fewer than two.
     */
    static Optional<Edit> forTouching(Expression test, String source) {
        List<Expression.Symbol> symbols = test.flatten().stream()
                .flatMap(part -> part instanceof Expression.Chain chain ? chain.links().stream() : Stream.empty())
                .filter(link -> link.operator().orders())
                .map(Expression.Link::symbol)
                .sorted(Comparator.comparing(symbol -> symbol.range().start()))
                .toList();
        if (symbols.size() < 2
                || !symbols.stream()
                        .allMatch(symbol -> symbol.range().in(source).equals(symbol.text()))) {
            return Optional.empty();
        }
        int start = symbols.get(0).range().start();
        int end = start;
        StringBuilder text = new StringBuilder();
        for (Expression.Symbol symbol : symbols) {
            text.append(source, end, symbol.range().start())
                    .append(symbol.text().charAt(0))
                    .append(symbol.text().endsWith("=") ? "" : "=");
            end = symbol.range().end();
        }
        return Optional.of(new Edit(start, end, text.toString()));
    }

    /** It gives the name of a function with "min" for "max", "any" for "all", or the reverse. */
    static Map<String, Slip> to(String function) {
        Map<String, Slip> others = new LinkedHashMap<>();
        for (String pair : List.of("min max", "Min Max", "MIN MAX", "any all", "some every")) {
            List<String> words = List.of(pair.split(" "));
            for (int i = 0; i < 2; i++) {
                if (function.contains(words.get(i))) {
                    others.put(
                            function.replace(words.get(i), words.get(1 - i)),
                            pair.equalsIgnoreCase("min max") ? Slip.EXTREME : Slip.LOGIC);
                }
            }
        }
        return others;
    }
}
