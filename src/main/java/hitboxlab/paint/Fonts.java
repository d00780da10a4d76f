package hitboxlab.paint;

import static java.util.Objects.requireNonNull;

import hitboxlab.text.Language;
import hitboxlab.text.Translator;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A font for each text style: a bundled one where that has the characters, and otherwise the system's. */
public final class Fonts {

    private final Map<TextStyle, Font> bundled = new EnumMap<>(TextStyle.class);
    private final Map<TextStyle, Font> system = new EnumMap<>(TextStyle.class);

    private Fonts(Font regular, Font strong, Font code, Font fallback) {
        for (TextStyle style : TextStyle.values()) {
            boolean isStrong = style == TextStyle.SMALL_STRONG
                    || style == TextStyle.STRONG
                    || style == TextStyle.TITLE
                    || style == TextStyle.HEADLINE;
            boolean isCode = style == TextStyle.CODE || style == TextStyle.CODE_LARGE;
            Font prose = isStrong ? strong : regular;
            bundled.put(style, (isCode ? code : prose).deriveFont(style.size));
            system.put(style, fallback.deriveFont(isStrong ? Font.BOLD : Font.PLAIN, style.size));
        }
    }

    /** The fonts are not registered: that would scan every font on the machine before the window could open. */
    public static Fonts load() {
        return new Fonts(
                read("inter/Inter-Regular.otf"),
                read("inter/Inter-SemiBold.otf"),
                read("jetbrains_mono/JetBrainsMono-Regular.ttf"),
                new Font(Font.DIALOG, Font.PLAIN, 1));
    }

    /** There are none when no font on this machine can write the language. */
    public Optional<Fonts> forLanguage(Language language) {
        // The same character is drawn differently in Taiwan, China and Japan, so each language names its own families.
        String families = Translator.of(language).say("language.fonts");
        if (families.isEmpty()) {
            return Optional.of(this);
        }
        String sample = Translator.of(language).say("app.purpose");
        for (String family : families.split(",", -1)) {
            Font font = new Font(family.strip(), Font.PLAIN, 1);
            // A family that is not installed silently gives another.
            if (font.getFamily(Locale.ENGLISH).equals(family.strip()) && font.canDisplayUpTo(sample) < 0) {
                return Optional.of(
                        new Fonts(of(TextStyle.BODY, ""), of(TextStyle.STRONG, ""), of(TextStyle.CODE, ""), font));
            }
        }
        return Optional.empty();
    }

    private static Font read(String file) {
        try (InputStream in = Fonts.class.getResourceAsStream("/com/formdev/flatlaf/fonts/" + file)) {
            return Font.createFont(Font.TRUETYPE_FONT, requireNonNull(in, file));
        } catch (IOException | FontFormatException noRoomToUnpack) {
            return new Font(file.contains("Mono") ? Font.MONOSPACED : Font.DIALOG, Font.PLAIN, 1);
        }
    }

    public Font of(TextStyle style, String text) {
        Font font = requireNonNull(bundled.get(style));
        return font.canDisplayUpTo(text) < 0 ? font : requireNonNull(system.get(style));
    }
}
