package hitboxlab.shell.view;

import hitboxlab.paint.Appearance;
import hitboxlab.paint.Fonts;
import hitboxlab.paint.Palette;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Theme;
import hitboxlab.shell.model.App;
import hitboxlab.shell.model.Preferences;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.swing.JComponent;

/** Makes the appearance that the preferences ask for, and keeps FlatLaf in step with it. */
final class AppearanceSwitcher {
    private final Fonts bundled;
    private final Map<Language, Optional<Fonts>> fonts = new EnumMap<>(Language.class);
    private final App app;
    private Theme installed;
    private Language language;
    private Appearance appearance;

    /** The app's theme is installed by the caller. */
    AppearanceSwitcher(App app, Fonts bundled) {
        this.app = app;
        this.bundled = bundled;
        installed = app.preferences().theme();
        if (!canShow(app.preferences().language())) {
            app.preferences().fallBackToEnglish();
        }
        language = app.preferences().language();
        appearance = make();
    }

    Appearance current() {
        return appearance;
    }

    /** If there is no font for it, also tells the user how to get one. */
    boolean canShow(Language wanted) {
        boolean can = fonts.computeIfAbsent(wanted, bundled::forLanguage).isPresent();
        if (!can) {
            app.notices().show(Message.of("notice.no-font"));
        }
        return can;
    }

    Appearance update(float zoom) {
        Preferences wanted = app.preferences();
        if (wanted.theme() != installed || wanted.language() != language) {
            if (wanted.theme() != installed) {
                FlatLafTheme.install(wanted.theme());
            }
            installed = wanted.theme();
            language = wanted.language();
            appearance = make();
        }
        JComponent.setDefaultLocale(Locale.forLanguageTag(language.tag()));
        FlatLafTheme.scale(
                zoom, appearance.fonts().of(TextStyle.BODY, appearance.words().say("menu.file")));
        return appearance;
    }

    private Appearance make() {
        return new Appearance(
                Palette.of(installed),
                fonts.computeIfAbsent(language, bundled::forLanguage).orElse(bundled),
                Translator.of(language));
    }
}
