package hitboxlab.text;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The languages of the interface. */
public enum Language {
    ENGLISH("en"),
    TRADITIONAL("zh-TW"),
    SIMPLIFIED("zh-CN");

    private final String tag;

    Language(String tag) {
        this.tag = tag;
    }

    public String tag() {
        return tag;
    }

    /** The language for a system's locale, or else English. For Chinese, a stated script wins over the region. */
    public static Language of(Locale locale) {
        if (!locale.getLanguage().equals("zh")) {
            return Stream.of(values())
                    .filter(language ->
                            Locale.forLanguageTag(language.tag).getLanguage().equals(locale.getLanguage()))
                    .findFirst()
                    .orElse(ENGLISH);
        }
        boolean traditional = locale.getScript().isEmpty()
                ? Set.of("TW", "HK", "MO").contains(locale.getCountry())
                : locale.getScript().equals("Hant");
        return traditional ? TRADITIONAL : SIMPLIFIED;
    }
}
