package hitboxlab.lang.parse;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Fault;
import hitboxlab.lang.syntax.TypeName;
import java.util.Set;

/** This class reads TypeScript's types. Only the name of a plain one is kept. */
record ScriptTypes(Tokens in) {
    private static final Set<String> JOINING = Set.of("|", "&", ".", "is");
    private static final int LONGEST_RETURN_TYPE = 40;

    void requireTypeScript() {
        if (in.language != CodeLanguage.TYPESCRIPT) {
            throw in.peek().range().rejected("code.typescript").about(Fault.Topic.TYPE_IN_JAVASCRIPT);
        }
    }

    /** It reads the type after a colon, if one comes next. */
    TypeName annotation() {
        if (!in.sees(":")) {
            return TypeName.NONE;
        }
        requireTypeScript();
        in.take();
        return type();
    }

    TypeName type() {
        int start = in.position();
        in.accept("|");
        while (true) {
            if (in.sees("typeof") || in.sees("keyof") || in.sees("readonly")) {
                in.take();
            } else if (in.peek().kind() == Token.Kind.SYMBOL && !in.peek().opens()) {
                throw Slips.unexpected(in);
            }
            boolean parameters = in.sees("(");
            in.skip();
            skipArguments();
            while (in.sees("[") && !in.peek().startsLine()) {
                in.skip();
            }
            if (!in.seesAny(JOINING) && !(parameters && in.sees("=>"))) {
                break;
            }
            in.take();
        }
        if (in.last().is("bool")) {
            throw in.last().range().foreign("bool", in.language, "boolean");
        }
        return in.position() == start + 1 ? TypeName.plain(in.last().text()) : TypeName.NONE;
    }

    /** It passes the angle brackets of a generic type or function. */
    void skipArguments() {
        if (!in.sees("<")) {
            return;
        }
        requireTypeScript();
        int depth = 0;
        do {
            depth += in.sees("<") ? 1 : in.sees(">") ? -1 : in.sees(">>") ? -2 : 0;
            in.skip();
        } while (depth > 0);
    }

    /** It tells whether an arrow comes this far ahead, perhaps after a return type. */
    boolean leadsToArrow(int ahead) {
        if (!in.peek(ahead).is(":") || in.last().is("?")) {
            return in.peek(ahead).is("=>");
        }
        int at = ahead + 1;
        for (int count = 0; count < LONGEST_RETURN_TYPE && !in.peek(at).is("=>"); count++) {
            if (in.peek(at).closes() || in.peek(at).is(";") || in.peek(at).is("=")) {
                return false;
            }
            at = in.peek(at).opens() ? in.afterBracket(at) : at + 1;
        }
        return in.peek(at).is("=>");
    }
}
