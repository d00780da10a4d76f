package hitboxlab.code;

import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as each kind would have them. One is made for each run, and notes whether a fraction was cut off. */
final class Arithmetic {
    private static final MathContext QUOTIENT = new MathContext(100);

    private final NumberKind inputs;
    private final boolean truncates;
    boolean cutAFraction;

    /** What long numbers have cost, in ordinary steps. */
    int cost;

    Arithmetic(NumberKind inputs, boolean truncates) {
        this.inputs = inputs;
        this.truncates = truncates;
    }

    Value.Quantity input(BigDecimal number, SourceRange at) {
        return make(number, inputs, at);
    }

    /** Under exact inputs a literal such as 0.1 is exact too: the learner has not asked about rounding. */
    Value.Quantity literal(BigDecimal number, NumberKind written, SourceRange at) {
        if (written.isWhole()) {
            return make(
                    number,
                    truncates && number.precision() - number.scale() < 10
                            ? written
                            : truncates ? NumberKind.LONG : fractional(),
                    at);
        }
        return make(number, inputs == NumberKind.EXACT || !truncates ? fractional() : written, at);
    }

    private NumberKind fractional() {
        return inputs.isWhole() ? NumberKind.DOUBLE : inputs;
    }

    Value.Quantity convert(Value.Quantity value, NumberKind kind, SourceRange at) {
        return value.kind() == kind ? value : make(value.number(), kind, at);
    }

    Value.Quantity make(BigDecimal number, NumberKind kind, SourceRange at) {
        if (number.precision() > Limits.DIGITS
                || number.scale() > Limits.DIGITS
                || number.precision() - number.scale() > Limits.DIGITS) {
            throw at.refusal("code.digits", Limits.DIGITS);
        }
        cost += number.precision() * number.precision() / 500;
        cutAFraction |= kind.isWhole()
                && number.scale() > 0
                && number.stripTrailingZeros().scale() > 0;
        BigDecimal held = switch (kind) {
            case INT -> BigDecimal.valueOf(number.intValue());
            case LONG -> BigDecimal.valueOf(number.longValue());
            case FLOAT -> finite(number.floatValue(), at);
            case DOUBLE -> finite(number.doubleValue(), at);
            case EXACT -> number;
        };
        return new Value.Quantity(held, kind, false);
    }

    private static BigDecimal finite(double number, SourceRange at) {
        if (!Double.isFinite(number)) {
            throw at.refusal("code.overflow");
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

    /** Works exactly and then rounds to the kind, which is how IEEE 754 defines each of its operations. */
    Value.Quantity apply(Value.Quantity left, Operator operator, Value.Quantity right, SourceRange at) {
        NumberKind kind = wider(left, right);
        if (operator == Operator.DIVIDE && kind.isWhole() && !truncates) {
            kind = fractional();
        }
        BigDecimal a = convert(left, kind, at).number();
        BigDecimal b = convert(right, kind, at).number();
        if (b.signum() == 0 && operator.divides()) {
            throw new Halt(new Fault(Message.of("code.at", at.line(), at.column(), Message.of("code.zero")), true));
        }
        BigDecimal result = switch (operator) {
            case PLUS -> a.add(b);
            case MINUS -> a.subtract(b);
            case TIMES -> a.multiply(b);
            case REMAINDER -> a.remainder(b);
            case MODULO -> a.subtract(a.divide(b, 0, RoundingMode.FLOOR).multiply(b));
            case FLOOR_DIVIDE -> a.divide(b, 0, RoundingMode.FLOOR);
            case SHIFT -> new BigDecimal(a.toBigInteger().shiftRight(b.intValue() & 31));
            default -> quotient(a, b);
        };
        boolean inexact = operator == Operator.DIVIDE && result.multiply(b).compareTo(a) != 0;
        Value.Quantity made = make(result, kind, at);
        return kind == NumberKind.EXACT && (inexact || left.approximate() || right.approximate())
                ? new Value.Quantity(result, kind, true)
                : made;
    }

    /** The exact division is tried first because it is many times faster than working out 100 digits. */
    private static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
        try {
            return dividend.divide(divisor);
        } catch (ArithmeticException neverEnds) {
            return dividend.divide(divisor, QUOTIENT);
        }
    }
}
