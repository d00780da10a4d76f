package hitboxlab.code;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arithmetic that a value is held in. When two kinds meet, the later one wins. */
public enum NumberKind {
    INT,
    /** Only ever declared; the inputs cannot be switched to it. */
    LONG,
    FLOAT,
    DOUBLE,
    EXACT;

    public static final List<NumberKind> CHOICES = List.of(EXACT, DOUBLE, FLOAT, INT);

    static @Nullable NumberKind declaredAs(String type) {
        return switch (type) {
            case "int", "Integer", "short" -> INT;
            case "long", "Long" -> LONG;
            case "float", "Float" -> FLOAT;
            case "double", "Double" -> DOUBLE;
            case "decimal" -> EXACT;
            default -> null;
        };
    }

    boolean isWhole() {
        return this == INT || this == LONG;
    }
}
