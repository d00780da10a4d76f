package hitboxlab.check.mover;

import hitboxlab.lang.run.Arithmetic;
import hitboxlab.lang.run.Definitions;
import hitboxlab.lang.run.External;
import hitboxlab.lang.run.Inputs;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Identifiers;
import hitboxlab.lang.syntax.PastedType;
import hitboxlab.lang.syntax.Patterns;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.lang.syntax.TypeName;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * This class holds what a mover may take from outside besides its arguments: the paste's constants, and those of its
 * language.
 */
final class Surroundings implements Definitions {
    /** Anything else that the code uses stops the run. */
    static final Inputs INSTANCE = new Inputs() {
        @Override
        public Value read(External thing, TypeName type, SourceRange at, Arithmetic arithmetic) {
            return switch (Identifiers.plain(thing.name())) {
                case "inf", "huge", "infinity", "positiveinfinity" -> new Value.NotFinite(Double.POSITIVE_INFINITY);
                case "negativeinfinity" -> new Value.NotFinite(Double.NEGATIVE_INFINITY);
                case "maxvalue", "fltmax", "dblmax", "intmax", "maxsafeinteger" ->
                    Value.of(BigDecimal.valueOf(Integer.MAX_VALUE), NumberKind.INT);
                default -> thing;
            };
        }

        @Override
        public Value need(External thing, Use use, SourceRange at, Arithmetic arithmetic) {
            String outermost = thing.outermost().name();
            if (outermost.startsWith(External.UNKNOWN)) {
                throw at.notUnderstood("mover.call", outermost.substring(1));
            }
            throw at.notUnderstood("mover.outside", thing.text(Decimals::plain));
        }
    };

    private final Program program;
    private final Map<String, Statement> constants = new HashMap<>();
    private final Set<Statement> outputs = Collections.newSetFromMap(new IdentityHashMap<>());

    Surroundings(Program program, Usages usages) {
        this.program = program;
        outputs.addAll(usages.outputs);
        List<Statement> declarations = new ArrayList<>(program.top());
        program.types()
                .values()
                .forEach(type -> declarations.addAll(type.fields().values()));
        for (Statement statement : declarations) {
            if (Patterns.targetOf(statement) instanceof Expression.Name name && isConstant(name.name(), statement)) {
                constants.putIfAbsent(name.name(), statement);
            }
        }
    }

    /** Where a language has no constants, capitals stand for them. Lua also gives short names to its own functions. */
    private boolean isConstant(String name, Statement statement) {
        Expression value = Patterns.valueOf(statement);
        boolean isMeantToStay = name.equals(name.toUpperCase(Locale.ROOT))
                || (statement instanceof Statement.Declare declare && declare.storage() == Statement.Storage.CONSTANT);
        if (value instanceof Expression.Member) {
            return program.language() == CodeLanguage.LUA;
        }
        return isMeantToStay
                && value != null
                && value.flatten().stream()
                        .allMatch(part -> part instanceof Expression.Numeral
                                || part instanceof Expression.Text
                                || part instanceof Expression.Name
                                || part instanceof Expression.Chain
                                || part instanceof Expression.Unary
                                || part instanceof Expression.Group);
    }

    @Override
    public @Nullable PastedType typeOf(External thing) {
        return program.types().get(thing.name());
    }

    @Override
    public @Nullable Formula formulaOf(PastedType type, String field) {
        Statement constant = constants.get(field);
        return constant == null ? null : new Formula(constant, Map.of());
    }

    @Override
    public @Nullable Statement declarationOf(String name) {
        return constants.get(name);
    }

    @Override
    public boolean isFormula(String name) {
        return true;
    }

    @Override
    public boolean isIdle(Statement statement) {
        return outputs.contains(statement);
    }
}
