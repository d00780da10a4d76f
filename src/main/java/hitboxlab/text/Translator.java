package hitboxlab.text;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Puts messages into words. A pattern names its arguments {0} to {9} and has no other syntax. */
public final class Translator {
    private static final Translator ENGLISH = new Translator(Language.ENGLISH);

    private final Language language;

    /** Read when first needed. A key's first word picks its bundle. */
    private final Map<String, Properties> bundles = new ConcurrentHashMap<>();

    private Translator(Language language) {
        this.language = language;
    }

    public static Translator of(Language language) {
        return new Translator(language);
    }

    public static Translator english() {
        return ENGLISH;
    }

    private String pattern(String key) {
        String bundle = switch (key.substring(0, Math.max(0, key.indexOf('.')))) {
            case "page", "chapter", "lesson", "why", "answer", "question", "practice", "choice", "operators" ->
                "lesson";
            default -> "messages";
        };
        Properties patterns = bundles.computeIfAbsent(
                bundle,
                name -> Resources.properties(
                        "text/" + name + "_" + language.tag().replace('-', '_') + ".properties"));
        return requireNonNull(patterns.getProperty(key), key);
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

    public String inFull(List<Message> sentences) {
        return sentences.stream().map(this::inFull).collect(Collectors.joining(" "));
    }

    private String fill(Message message, Function<BigDecimal, String> digits) {
        String pattern = pattern(message.key());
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
