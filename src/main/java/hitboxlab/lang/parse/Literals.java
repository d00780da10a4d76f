package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Limits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** This class reads numbers, texts and the words for true, false and nothing. */
final class Literals {
    private Literals() {}

    /** It is null if the token is none of these. */
    static @Nullable Expression of(Token token, CodeLanguage language) {
        if (token.kind() == Token.Kind.NUMBER) {
            return number(token, language);
        } else if (token.kind() == Token.Kind.TEXT) {
            return new Expression.Text(token.text().substring(1, token.text().length() - 1), token.range());
        } else if (token.is(language.truth(true)) || token.is(language.truth(false))) {
            return new Expression.Truth(token.is(language.truth(true)), token.range());
        }
        boolean nothing = switch (language) {
            case PYTHON -> token.is("None");
            case LUA -> token.is("nil");
            case C, CPP -> token.is("NULL") || token.is("nullptr");
            default -> token.is("null") || (language.isJavaScript() && token.is("undefined"));
        };
        return nothing ? new Expression.Null(token.range()) : null;
    }

    private static Expression number(Token token, CodeLanguage language) {
        String text = token.text().toLowerCase(Locale.ROOT).replace("_", "");
        int radix = text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : 10;
        String suffixes = !language.declaresTypes() ? "" : radix == 10 ? "fdmlu" : "lu";
        int end = text.length();
        while (suffixes.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        if (end > Limits.DIGITS) {
            throw token.range().pastLimit("code.digits", Limits.DIGITS);
        }
        try {
            String digits = text.substring(0, end);
            BigDecimal number =
                    radix == 10 ? new BigDecimal(digits) : new BigDecimal(new BigInteger(digits.substring(2), radix));
            boolean fraction = radix == 10 && (digits.contains(".") || digits.contains("e"));
            return new Expression.Numeral(number, type(text.substring(end), fraction, language), token.range());
        } catch (NumberFormatException unreadable) {
            throw token.range().rejected("code.number", token.quoted(), language.title());
        }
    }

    private static String type(String suffix, boolean fraction, CodeLanguage language) {
        return switch (suffix) {
            case "f" -> "float";
            case "d" -> "double";
            case "m" -> "decimal";
            case "l", "ll", "ul" -> "long";
            default -> !fraction ? "int" : language == CodeLanguage.PROCESSING ? "float" : "double";
        };
    }
}
