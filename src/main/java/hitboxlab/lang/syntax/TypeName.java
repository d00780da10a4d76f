package hitboxlab.lang.syntax;

/**
 * This is a type as it was declared, by its last word: "Rect" for {@code const gfx::Rect *}. The argument is the last
 * word in its angle brackets, or empty.
 */
public record TypeName(String name, String argument, boolean pointer, boolean array, boolean reference) {
    public static final TypeName NONE = plain("");

    public static TypeName plain(String name) {
        return new TypeName(name, "", false, false, false);
    }

    /** It gives the type of a list's items, as far as the list's own type says. */
    public TypeName item() {
        return plain(!argument.isEmpty() ? argument : array || pointer ? name : "");
    }

    public boolean isTruth() {
        return !array && !pointer && (name.equalsIgnoreCase("boolean") || name.equalsIgnoreCase("bool"));
    }

    public boolean isVoid() {
        return name.equals("void") && !pointer;
    }

    /** No type was written, or it is left to the compiler. */
    public boolean isInferred() {
        return name.isEmpty() || name.equals("var") || name.equals("auto");
    }
}
