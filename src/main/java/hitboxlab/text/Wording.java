package hitboxlab.text;

import java.math.BigDecimal;
import java.util.Map;
import java.util.function.Function;

/**
 * Text from a user's file, as an argument of a message. It may have translations, and may name values in braces. Braces
 * round any other word stay as they are.
 */
public record Wording(String text, Map<Language, String> translations, Map<String, BigDecimal> values) {

    public Wording with(Map<String, BigDecimal> next) {
        return new Wording(text, translations, next);
    }

    public Message message() {
        return Message.of("verbatim", this);
    }

    String in(Language language, Function<BigDecimal, String> digits) {
        String said = Translator.forThisSystem(translations.getOrDefault(language, text));
        for (Map.Entry<String, BigDecimal> value : values.entrySet()) {
            said = said.replace("{" + value.getKey() + "}", digits.apply(value.getValue()));
        }
        return said;
    }
}
