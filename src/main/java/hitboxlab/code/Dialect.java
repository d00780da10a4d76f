package hitboxlab.code;

import java.util.regex.Pattern;

/** Tells Python from the languages with braces. It must be known before lexing, because // differs. */
public final class Dialect {
    private static final Pattern COMMENT = Pattern.compile("//(?! ?\\d)[^\n]*|/\\*|#[^\n]*");
    private static final Pattern DEFINITION = Pattern.compile("(?m)^ {0,40}def \\w|\\blambda [\\w, ]{1,200}:");
    private static final Pattern BRACES = Pattern.compile("[{;]|&&|\\|\\|");
    private static final Pattern WORDS =
            Pattern.compile("\\b(and|or|not|elif|True|False|self|all|else)\\b|(?m): ?$|//");

    private Dialect() {}

    public static boolean isPython(String source) {
        String code = COMMENT.matcher(source).replaceAll("");
        return DEFINITION.matcher(code).find()
                || (!BRACES.matcher(code).find()
                        && WORDS.matcher(code).find()
                        && (!code.contains("if (") || code.contains("):")));
    }
}
