package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.TypeName;
import java.util.Set;

/**
 * This class reads the types of Java, C# and C. Looking ahead for one is how a declaration is told from an expression.
 */
record DeclaredTypes(Tokens in) {
    private static final Set<String> NUMBERS = Set.of(
            "int",
            "long",
            "short",
            "float",
            "double",
            "char",
            "byte",
            "unsigned",
            "signed",
            "uint",
            "decimal",
            "bool",
            "boolean");
    private static final Set<String> QUALIFIERS = Set.of("const", "struct", "enum", "volatile", "final", "typename");
    private static final Set<String> INSIDE_ANGLES = Set.of(",", ".", "::", "*", "&", "?", "[", "]");
    private static final int LONGEST_ANGLES = 40;

    static boolean isBuiltIn(Token token) {
        return token.isIn(NUMBERS);
    }

    /** It says how far ahead a type that begins so far ahead ends, or -1 if none begins there. */
    int endOf(int ahead) {
        int at = ahead;
        while (in.peek(at).isIn(QUALIFIERS)) {
            at++;
        }
        Token first = in.peek(at);
        if (!first.isWord() || Grammar.isKeyword(first.text(), in.language)) {
            return -1;
        }
        at = endOfAngles(at + 1);
        while (isBuiltIn(first) && isBuiltIn(in.peek(at))) {
            at++;
        }
        while ((in.peek(at).is(".") || in.peek(at).is("::")) && in.peek(at + 1).isWord()) {
            at = endOfAngles(at + 2);
        }
        while (isDecoration(at)) {
            at = in.peek(at).opens() ? in.afterBracket(at) : at + 1;
        }
        return at;
    }

    private boolean isDecoration(int at) {
        Token token = in.peek(at);
        if (token.is("[")) {
            return in.peek(at + 1).is("]") || in.peek(at + 1).is(",");
        } else if (in.language.isC()) {
            return token.is("*") || token.is("**") || token.is("&") || token.is("const");
        }
        return token.is("...") || (token.is("?") && in.language == CodeLanguage.CSHARP);
    }

    /** It stays where it is unless angle brackets with only types in them begin there. */
    int endOfAngles(int ahead) {
        int depth = 0;
        for (int at = ahead; at < ahead + LONGEST_ANGLES && in.peek(ahead).is("<"); at++) {
            Token token = in.peek(at);
            int change = token.is("<") ? 1 : token.is(">") ? -1 : token.is(">>") ? -2 : 0;
            boolean fits = token.isWord() || token.kind() == Token.Kind.NUMBER || token.isIn(INSIDE_ANGLES);
            depth += change;
            if ((change == 0 && !fits) || token.is("and") || token.is("or")) {
                return ahead;
            } else if (depth <= 0) {
                return at + 1;
            }
        }
        return ahead;
    }

    /** It tells whether a type comes next, and then a name. */
    boolean seesTypeAndName() {
        int end = endOf(0);
        Token name = in.peek(end);
        return end > 0
                && name.isWord()
                && !Grammar.isKeyword(name.text(), in.language)
                && !Grammar.isOperator(name.text(), in.language)
                && Literals.of(name, in.language) == null;
    }

    TypeName take() {
        int end = endOf(0);
        if (end < 0) {
            throw Slips.unexpected(in);
        }
        String name = "";
        String argument = "";
        boolean pointer = false;
        boolean array = false;
        boolean reference = false;
        int last = in.position() + end;
        while (in.position() < last) {
            int angles = endOfAngles(0);
            Token token = in.peek();
            Slips.checkType(token, in.language);
            for (int inside = 1; inside < angles; inside++) {
                argument = in.peek(inside).isWord() ? in.peek(inside).text() : argument;
            }
            in.advance(Math.max(1, angles));
            pointer |= token.is("*") || token.is("**");
            reference |= token.is("&");
            array |= token.is("[") || token.is("...");
            // "long int" is a long, and "unsigned int" is unsigned.
            if (token.isWord()
                    && !token.isIn(QUALIFIERS)
                    && !(token.is("int") && (name.equals("long") || name.equals("unsigned")))) {
                name = token.is("Double") || token.is("Float") ? name + token.text() : token.text();
            }
        }
        in.typesUsed.add(name);
        in.typesUsed.add(argument);
        return new TypeName(name, argument, pointer, array, reference);
    }
}
