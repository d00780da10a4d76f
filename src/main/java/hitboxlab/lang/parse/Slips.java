package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Edit;
import hitboxlab.lang.syntax.Fault;
import hitboxlab.lang.syntax.FaultException;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.text.Spelling;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This class words a syntax error by its likely cause, with the edit that would mend it. */
final class Slips {
    private static final List<String> KEYWORDS = List.of(
            "return",
            "function",
            "const",
            "while",
            "else",
            "elif",
            "elseif",
            "local",
            "then",
            "if",
            "def",
            "func",
            "var");

    private Slips() {}

    /** The next token cannot stand where it does. */
    static FaultException unexpected(Tokens in) {
        Token token = in.peek();
        FaultException known = known(in);
        if (known != null) {
            return known;
        } else if (in.atEnd()) {
            return token.range().rejected("code.ends");
        } else if (in.language.indents() && token.startsLine()) {
            return in.last().range().rejected("code.line-ends", in.last().quoted());
        }
        return token.range().rejected("code.unexpected", token.quoted());
    }

    /** Something else stands where this spelling must. */
    static FaultException missing(Tokens in, String spelling) {
        Token token = in.peek();
        FaultException known = known(in);
        if (known != null) {
            return known;
        } else if (token.isWord()
                && Spelling.nearest(token.text(), List.of(spelling)).isPresent()) {
            return token.range().misspelt(token.text(), spelling);
        }
        Edit insertion = Edit.inserting(in.last().range().end(), spelling.length() > 1 ? " " + spelling : spelling);
        if (token.startsLine() || token.is("}") || token.is("return")) {
            return in.last()
                    .range()
                    .rejected("code.missing", spelling)
                    .about(Fault.Topic.MISSING_SYMBOL)
                    .mendedBy(insertion);
        }
        return token.range().rejected("code.expected", spelling, token.quoted()).mendedBy(insertion);
    }

    /** It stops at a type such as "flaot", which would otherwise pass for a class from outside the paste. */
    static void checkType(Token type, CodeLanguage language) {
        String truth = language.isJava() ? "boolean" : "bool";
        if (type.is(language.isJava() ? "bool" : "boolean") && !language.isC()) {
            throw type.range().foreign(type.text(), language, truth);
        }
        for (String usual : List.of("int", "float", "double", "void", truth)) {
            if (!type.is(usual) && Spelling.hasSameLetters(type.text(), usual)) {
                throw type.range().misspelt(type.text(), usual);
            }
        }
    }

    /** It stops at "retrun x": a word like a keyword, followed by what could not follow a variable. */
    static void checkKeyword(Tokens in) {
        Token first = in.peek();
        Token second = in.peek(1);
        if (!first.isWord() || second.startsLine() || Grammar.isKeyword(first.text(), in.language)) {
            return;
        }
        boolean operand = second.kind() != Token.Kind.SYMBOL || second.is("!");
        if (!operand && !second.is("(") && !second.is("{")) {
            return;
        }
        boolean couldBeType = in.language.declaresTypes()
                && Character.isUpperCase(first.text().charAt(0));
        Optional<String> meant = Spelling.nearest(first.text(), KEYWORDS)
                .filter(word -> Grammar.isKeyword(word, in.language) || (word.equals("var") && in.language.isStrict()))
                .filter(word -> word.equalsIgnoreCase(first.text()) || !couldBeType)
                .filter(word -> operand || word.equals("return") || word.equals("if") || second.is("{"));
        if (meant.isPresent() && !Grammar.isOperator(second.text(), in.language)) {
            throw first.range().misspelt(first.text(), meant.get());
        }
    }

    private static @Nullable FaultException known(Tokens in) {
        Token token = in.peek();
        Token before = in.last();
        SourceRange both = before.range().through(token.range());
        if (token.is("=") && !token.startsLine() && in.peek(1).is("<")) {
            return token.range().through(in.peek(1).range()).foreign("=<", in.language, "<=");
        } else if (token.is("<") && before.is("=")) {
            return both.foreign("=<", in.language, "<=");
        } else if (token.is("=") && before.compares()) {
            return both.foreign(before.text() + " =", in.language, before.text() + "=");
        } else if (token.is("=") && !token.startsLine()) {
            return token.range().rejected("code.assigns").meaning("==");
        }
        for (Token suspect : List.of(token, before)) {
            String own = suspect.kind() == Token.Kind.TEXT ? null : ownSpelling(suspect.text(), in.language);
            if (own != null && !own.equals(suspect.text()) && !Grammar.isOperator(suspect.text(), in.language)) {
                // A word needs spaces that a symbol does not.
                boolean glued = own.equals("not") && suspect.is("!");
                return suspect.range().foreign(suspect.text(), in.language, own).meaning(glued ? own + " " : own);
            }
        }
        return null;
    }

    /** It says how this language writes what another one spells so. */
    private static @Nullable String ownSpelling(String spelling, CodeLanguage language) {
        boolean words = language.spellsLogic();
        boolean lua = language == CodeLanguage.LUA;
        return switch (spelling) {
            case "and", "&&", "AND" -> words ? "and" : "&&";
            case "or", "||", "OR" -> words ? "or" : "||";
            case "not", "!" -> words ? "not" : "!";
            case "!=", "~=", "!==" -> lua ? "~=" : "!=";
            case "===" -> "==";
            case "=>" -> ">=";
            case "elif", "elseif" -> lua ? "elseif" : language.indents() ? "elif" : "else if";
            case "//", "#" -> lua ? "--" : language.indents() ? "#" : "//";
            default -> null;
        };
    }
}
