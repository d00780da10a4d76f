package hitboxlab.lang.run;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Expression;
import hitboxlab.lang.syntax.Limits;
import hitboxlab.lang.syntax.Operator;
import hitboxlab.lang.syntax.SourceRange;
import hitboxlab.lang.syntax.TypeName;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * This class works with numbers as each kind would have them. One is made for each run, and notes whether a fraction
 * was cut off.
 */
public final class Arithmetic {
    private static final MathContext QUOTIENT = new MathContext(100);
    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final BigDecimal HALF = new BigDecimal("0.5");
    private static final int HIGHEST_POWER = 64;

    private final NumberKind inputs;
    private final CodeLanguage language;
    boolean cutAFraction;
    /** This is what long numbers have cost, in ordinary steps. */
    int cost;

    Arithmetic(NumberKind inputs, CodeLanguage language) {
        this.inputs = inputs;
        this.language = language;
    }

    /** This is the kind of an input whose type the paste does not declare. */
    public NumberKind inputKind() {
        return inputs;
    }

    /** Under exact inputs a literal such as 0.1 is exact too: the learner has not asked about rounding. */
    Value.Quantity literal(Expression.Numeral numeral) {
        BigDecimal number = numeral.number();
        NumberKind written = NumberKind.declaredAs(TypeName.plain(numeral.type()), language);
        if (written == null || (!written.isWhole() && inputs == NumberKind.EXACT)) {
            return make(number, fractional(), numeral.range());
        }
        boolean needsLong = written.isWhole() && number.precision() - number.scale() >= 10;
        return make(number, needsLong ? NumberKind.LONG : written, numeral.range());
    }

    public NumberKind fractional() {
        return inputs.isWhole() ? NumberKind.DOUBLE : inputs;
    }

    public Value.Quantity whole(long number) {
        return new Value.Quantity(BigDecimal.valueOf(number), NumberKind.INT, false);
    }

    public Value.Quantity convert(Value.Quantity value, NumberKind kind, SourceRange at) {
        return value.kind() == kind ? value : make(value.number(), kind, at);
    }

    public Value.Quantity make(BigDecimal number, NumberKind kind, SourceRange at) {
        if (number.precision() > Limits.DIGITS
                || number.scale() > Limits.DIGITS
                || (long) number.precision() - number.scale() > Limits.DIGITS) {
            throw at.pastLimit("code.digits", Limits.DIGITS);
        }
        cost += number.precision() * number.precision() / 500;
        cutAFraction |= kind.isWhole()
                && number.scale() > 0
                && number.stripTrailingZeros().scale() > 0;
        BigDecimal held = switch (kind) {
            case INT -> BigDecimal.valueOf(number.intValue());
            case UNSIGNED -> BigDecimal.valueOf(Integer.toUnsignedLong(number.intValue()));
            case LONG -> BigDecimal.valueOf(number.longValue());
            case FLOAT -> finite(number.floatValue(), at);
            case DOUBLE -> finite(number.doubleValue(), at);
            case EXACT -> number;
        };
        return new Value.Quantity(held, kind, false);
    }

    private static BigDecimal finite(double number, SourceRange at) {
        if (!Double.isFinite(number)) {
            throw at.notUnderstood("code.overflow");
        }
        return new BigDecimal(number);
    }

    int compare(Value.Quantity a, Value.Quantity b, SourceRange at) {
        // A third and two thirds should make one: what differs only in the last of 100 digits is equal.
        if ((a.approximate() || b.approximate())
                && a.number().subtract(b.number()).abs().compareTo(BigDecimal.ONE.movePointLeft(80)) < 0) {
            return 0;
        }
        NumberKind kind = wider(a, b);
        return convert(a, kind, at).number().compareTo(convert(b, kind, at).number());
    }

    static NumberKind wider(Value.Quantity a, Value.Quantity b) {
        return a.kind().compareTo(b.kind()) >= 0 ? a.kind() : b.kind();
    }

    /** It halves in the number's own kind, so that half of an odd int is cut where the language would cut it. */
    public Value.Quantity half(Value.Quantity number, SourceRange at) {
        return apply(number, Operator.DIVIDE, whole(2), at);
    }

    /**
     * It works exactly and then rounds to the kind, which is how IEEE 754 defines each of its operations. A divisor
     * must not be zero.
     */
    public Value.Quantity apply(Value.Quantity left, Operator operator, Value.Quantity right, SourceRange at) {
        NumberKind kind = wider(left, right);
        if (operator == Operator.DIVIDE && kind.isWhole() && !language.dividesWholeNumbers()) {
            kind = fractional();
        }
        BigDecimal a = convert(left, kind, at).number();
        BigDecimal b = convert(right, kind, at).number();
        boolean floors = language == CodeLanguage.PYTHON || language == CodeLanguage.LUA;
        BigDecimal result = switch (operator) {
            case PLUS -> a.add(b);
            case MINUS -> a.subtract(b);
            case TIMES -> a.multiply(b);
            case DIVIDE -> quotient(a, b);
            case REMAINDER ->
                floors ? a.subtract(a.divide(b, 0, RoundingMode.FLOOR).multiply(b)) : a.remainder(b);
            case FLOOR_DIVIDE -> a.divide(b, 0, RoundingMode.FLOOR);
            case POWER -> power(a, b, at);
            default -> new BigDecimal(bits(a.toBigInteger(), operator, b.toBigInteger()));
        };
        boolean inexact = operator == Operator.DIVIDE && result.multiply(b).compareTo(a) != 0;
        Value.Quantity made = make(result, kind, at);
        return kind == NumberKind.EXACT && (inexact || left.approximate() || right.approximate())
                ? new Value.Quantity(result, kind, true)
                : made;
    }

    private static BigInteger bits(BigInteger a, Operator operator, BigInteger b) {
        return switch (operator) {
            case SHIFT_LEFT -> a.shiftLeft(b.intValue() & 31);
            case SHIFT_RIGHT -> a.shiftRight(b.intValue() & 31);
            case BIT_AND -> a.and(b);
            case BIT_OR -> a.or(b);
            default -> a.xor(b);
        };
    }

    private BigDecimal power(BigDecimal base, BigDecimal exponent, SourceRange at) {
        if (exponent.compareTo(HALF) == 0 && base.signum() >= 0) {
            cost += 100;
            return base.sqrt(MathContext.DECIMAL128);
        } else if (exponent.signum() < 0
                || exponent.compareTo(BigDecimal.valueOf(HIGHEST_POWER)) > 0
                || exponent.stripTrailingZeros().scale() > 0) {
            throw at.unsupported("pow");
        }
        return base.pow(exponent.intValue());
    }

    /** Halving and the exact division are tried first, because they are many times faster than 100 digits. */
    private BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
        if (divisor.compareTo(TWO) == 0) {
            return dividend.multiply(HALF);
        }
        try {
            return dividend.divide(divisor);
        } catch (ArithmeticException neverEnds) {
            return dividend.divide(divisor, QUOTIENT);
        }
    }
}
