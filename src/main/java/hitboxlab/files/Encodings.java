package hitboxlab.files;

import hitboxlab.text.BadInput;
import java.nio.charset.Charset;
import java.util.List;

/** Encodings by the names that users know. */
public final class Encodings {
    public static final List<String> OFFERED = List.of("UTF-8", "UTF-16LE", "Big5", "GBK", "windows-1252");

    /** Windows's Big5, which has more characters than the standard one. */
    static final String BIG5 = "x-windows-950";

    private Encodings() {}

    public static Charset named(String name) throws BadInput {
        try {
            return Charset.forName(name.strip().equalsIgnoreCase("Big5") ? BIG5 : name.strip());
        } catch (IllegalArgumentException unknown) {
            throw new BadInput("error.encoding.unknown", BadInput.quote(name), String.join(", ", OFFERED));
        }
    }

    public static String name(Charset charset) {
        return charset.name().equals(BIG5) ? "Big5" : charset.name();
    }
}
