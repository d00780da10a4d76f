package hitboxlab.text;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Properties;
import java.util.function.Function;

/** Puts messages into words. A pattern names its arguments {0} to {9} and has no other syntax. */
public final class Translator {
    private final Properties patterns;

    private Translator(Properties patterns) {
        this.patterns = patterns;
    }

    public static Translator english() {
        return new Translator(Resources.properties("text/messages_en.properties"));
    }

    /** For the screen: very long numbers are shortened. */
    public String say(String key, Object... args) {
        return say(Message.of(key, args));
    }

    public String say(Message message) {
        return fill(message, Decimals::brief);
    }

    /** For tooltips and screen readers: every digit. */
    public String inFull(Message message) {
        return fill(message, Decimals::plain);
    }

    private String fill(Message message, Function<BigDecimal, String> digits) {
        String pattern = requireNonNull(patterns.getProperty(message.key()), message.key());
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', done)) {
            text.append(pattern, done, open);
            Object arg = message.args().get(pattern.charAt(open + 1) - '0');
            if (arg instanceof Message inner) {
                text.append(fill(inner, digits));
            } else {
                text.append(arg instanceof BigDecimal number ? digits.apply(number) : arg);
            }
            done = open + "{0}".length();
        }
        return text.append(pattern, done, pattern.length()).toString();
    }
}
