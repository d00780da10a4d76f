package hitboxlab.text;

import java.util.List;
import java.util.Locale;

/** Something to say, not yet in any language. An argument may be a number or another message. */
public record Message(String key, List<Object> args) {
    public static Message of(String key, Object... args) {
        return new Message(key, List.of(args));
    }

    /** Puts one or more messages one below the other. */
    public static Message lines(List<Message> messages) {
        return messages.stream()
                .reduce((above, next) -> of("lines", above, next))
                .orElseThrow();
    }

    /** How a constant is spelled inside a key. */
    public static String slug(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
