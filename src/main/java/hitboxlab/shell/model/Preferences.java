package hitboxlab.shell.model;

import hitboxlab.files.ChoiceParser;
import hitboxlab.files.storage.Settings;
import hitboxlab.paint.Theme;
import hitboxlab.state.Model;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** How the user wants the program to look. A flag wins for its run; only a choice made in the window is stored. */
public final class Preferences extends Model {
    private static final List<Integer> PERCENTS = List.of(70, 80, 90, 100, 110, 125, 150, 175, 200);

    private final Settings settings;
    private Theme theme;
    private Language language;
    private int percent;
    private boolean motion;

    Preferences(Settings settings, LaunchOptions launch) {
        this.settings = settings;
        Theme storedTheme =
                settings.get("theme", ChoiceParser.of(Theme.values())).orElse(Theme.LIGHT);
        Language storedLanguage = storedLanguage(settings);
        theme = Objects.requireNonNullElse(launch.theme(), storedTheme);
        language = Objects.requireNonNullElse(launch.language(), storedLanguage);
        percent = settings.get("scale", text -> ChoiceParser.parse(text, PERCENTS, String::valueOf))
                .orElse(100);
        motion = settings.get("motion", ChoiceParser.BOOLEAN).orElse(true);
    }

    public Theme theme() {
        return theme;
    }

    public void setTheme(Theme next) {
        theme = next;
        store("theme", Message.slug(next));
    }

    public Language language() {
        return language;
    }

    public void setLanguage(Language next) {
        language = next;
        store("language", next.tag());
    }

    /** The change is for this run only, so that the user's language returns once a font for it is installed. */
    public void fallBackToEnglish() {
        language = Language.ENGLISH;
    }

    public float scale() {
        return percent / 100f;
    }

    /** A direction of 0 goes back to the normal size. */
    public void stepScale(int direction) {
        int index = Math.max(0, Math.min(PERCENTS.size() - 1, PERCENTS.indexOf(percent) + direction));
        percent = direction == 0 ? 100 : PERCENTS.get(index);
        store("scale", String.valueOf(percent));
    }

    public boolean motion() {
        return motion;
    }

    public void setMotion(boolean on) {
        motion = on;
        store("motion", String.valueOf(on));
    }

    private void store(String key, String value) {
        settings.put(key, value);
        changed();
    }

    public static Language storedLanguage(Settings settings) {
        return settings.get("language", ChoiceParser.LANGUAGE).orElse(Language.of(Locale.getDefault()));
    }
}
