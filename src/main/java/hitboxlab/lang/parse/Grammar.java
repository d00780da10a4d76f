package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Operator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The grammar has each language's reserved words, its operators, and how tightly they bind. */
final class Grammar {
    /** Python's "not" binds looser than a comparison, unlike "!" and Lua's "not". */
    static final int NOT_RANK = 3;

    static final int POWER_RANK = 13;

    private static final Set<String> EVERYWHERE = Set.of("if", "else", "for", "while", "return", "break");
    private static final Set<String> WITH_BRACES = Set.of("do", "switch", "case", "continue", "throw", "const");
    private static final Set<String> IN_JAVASCRIPT = Set.of("function", "var", "class", "new", "in", "instanceof");
    private static final Set<String> INDENTED = Set.of("elif", "continue", "pass", "class", "and", "or", "not", "in");
    private static final Set<String> IN_LUA =
            Set.of("function", "local", "then", "end", "elseif", "do", "repeat", "until", "and", "or", "not", "in");

    private Grammar() {}

    static boolean isKeyword(String word, CodeLanguage language) {
        return EVERYWHERE.contains(word)
                || switch (language) {
                    case JAVASCRIPT, TYPESCRIPT -> WITH_BRACES.contains(word) || IN_JAVASCRIPT.contains(word);
                    case PYTHON -> INDENTED.contains(word) || word.equals("def");
                    case GDSCRIPT ->
                        INDENTED.contains(word) || word.equals("func") || word.equals("var") || word.equals("const");
                    case LUA -> IN_LUA.contains(word);
                    case C -> WITH_BRACES.contains(word);
                    default -> WITH_BRACES.contains(word) || word.equals("new");
                };
    }

    static boolean isOperator(String spelling, CodeLanguage language) {
        return operator(spelling, language) != null || isNot(spelling, language);
    }

    static boolean isNot(String spelling, CodeLanguage language) {
        return spelling.equals("not") ? hasLogicWords(language) : spelling.equals("!") && hasLogicSymbols(language);
    }

    private static boolean hasLogicWords(CodeLanguage language) {
        return language.spellsLogic() || language == CodeLanguage.CPP;
    }

    private static boolean hasLogicSymbols(CodeLanguage language) {
        return language != CodeLanguage.PYTHON && language != CodeLanguage.LUA;
    }

    static @Nullable Operator operator(String spelling, CodeLanguage language) {
        boolean lua = language == CodeLanguage.LUA;
        boolean python = language == CodeLanguage.PYTHON;
        boolean script = language.isJavaScript();
        return switch (spelling) {
            case "||" -> hasLogicSymbols(language) ? Operator.OR : null;
            case "&&" -> hasLogicSymbols(language) ? Operator.AND : null;
            case "or" -> hasLogicWords(language) ? Operator.OR : null;
            case "and" -> hasLogicWords(language) ? Operator.AND : null;
            case "??" -> script || language == CodeLanguage.CSHARP ? Operator.OR_IF_NULL : null;
            case "|" -> Operator.BIT_OR;
            case "^" -> lua ? Operator.POWER : Operator.BIT_XOR;
            case "&" -> Operator.BIT_AND;
            case "==" -> Operator.EQUAL;
            case "!=" -> lua ? null : Operator.UNEQUAL;
            case "~=" -> lua ? Operator.UNEQUAL : null;
            case "===" -> script ? Operator.SAME : null;
            case "!==" -> script ? Operator.NOT_SAME : null;
            case "is" ->
                python
                        ? Operator.SAME
                        : language == CodeLanguage.CSHARP || language.indents() ? Operator.BELONGS : null;
            case "in" -> script || language.indents() ? Operator.BELONGS : null;
            case "instanceof" -> script || language.isJava() ? Operator.BELONGS : null;
            case "<" -> Operator.LESS;
            case "<=" -> Operator.AT_MOST;
            case ">" -> Operator.GREATER;
            case ">=" -> Operator.AT_LEAST;
            case "<<" -> Operator.SHIFT_LEFT;
            case ">>", ">>>" -> Operator.SHIFT_RIGHT;
            case ".." -> lua ? Operator.JOIN : null;
            case "+" -> Operator.PLUS;
            case "-" -> Operator.MINUS;
            case "*" -> Operator.TIMES;
            case "/" -> Operator.DIVIDE;
            case "//" -> python || lua ? Operator.FLOOR_DIVIDE : null;
            case "%" -> Operator.REMAINDER;
            case "**" -> script || language.indents() ? Operator.POWER : null;
            default -> null;
        };
    }

    /** A higher rank binds tighter. With braces, & binds looser than a comparison; elsewhere it binds tighter. */
    static int rank(Operator operator, CodeLanguage language) {
        boolean braces = !language.spellsLogic();
        return switch (operator) {
            case OR, OR_IF_NULL -> 1;
            case AND -> 2;
            case BIT_OR -> braces ? 4 : 5;
            case BIT_XOR -> braces ? 5 : 6;
            case BIT_AND -> braces ? 6 : 7;
            case EQUAL, UNEQUAL, SAME, NOT_SAME -> braces ? 7 : 4;
            case LESS, AT_MOST, GREATER, AT_LEAST, BELONGS, NOT_BELONGS -> braces ? 8 : 4;
            case SHIFT_LEFT, SHIFT_RIGHT -> 9;
            case JOIN -> 10;
            case PLUS, MINUS -> 11;
            case TIMES, DIVIDE, FLOOR_DIVIDE, REMAINDER -> 12;
            case POWER -> POWER_RANK;
        };
    }
}
