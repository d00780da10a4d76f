package hitboxlab.files;

import hitboxlab.code.Dialect;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The names of files that hold code. */
public final class SourceFile {
    public static final List<String> ENDINGS = List.of("js", "ts", "java", "pde", "cs", "py");

    private SourceFile() {}

    public static boolean isOne(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return ENDINGS.stream().anyMatch(ending -> lower.endsWith("." + ending));
    }

    /** Only a suggestion, which the learner can change. */
    public static String endingFor(String code) {
        if (Dialect.isPython(code)) {
            return "py";
        } else if (has(code, ": ?(number|boolean)\\b")) {
            return "ts";
        } else if (has(code, "\\bboolean\\b")) {
            return "java";
        }
        return has(code, "\\bbool\\b") ? "cs" : "js";
    }

    private static boolean has(String code, String pattern) {
        return Pattern.compile(pattern).matcher(code).find();
    }
}
