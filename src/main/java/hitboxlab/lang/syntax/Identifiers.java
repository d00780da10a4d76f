package hitboxlab.lang.syntax;

import java.util.Locale;

/** A name can be written in several styles, and this class takes the style off. */
public final class Identifiers {
    private Identifiers() {}

    /** The result is in lower case, with no prefix and no underscores: "m_halfWidth" becomes "halfwidth". */
    public static String plain(String name) {
        return withoutPrefix(name).toLowerCase(Locale.ROOT).replace("_", "");
    }

    /** A "get", "m_" or "#" says how a value is reached, and not what it is. */
    public static String withoutPrefix(String name) {
        String bare =
                name.startsWith("m_") || name.startsWith("#") ? name.substring(name.startsWith("#") ? 1 : 2) : name;
        return bare.length() > 3 && bare.regionMatches(true, 0, "get", 0, 3) ? bare.substring(3) : bare;
    }

    /** The last word of shapes.Box is "Box". What is neither a name nor a member has none, and gives "". */
    public static String lastIn(Expression expression) {
        if (expression instanceof Expression.Member member) {
            return member.name().name();
        }
        return expression instanceof Expression.Name name ? name.name() : "";
    }
}
