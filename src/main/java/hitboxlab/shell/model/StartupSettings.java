package hitboxlab.shell.model;

import hitboxlab.files.storage.Settings;
import java.nio.file.Path;

/** What is read first at a start. It is enough to set up the theme while the rest of the program is being made. */
public record StartupSettings(
        LaunchOptions launch, Path home, Notices notices, Settings settings, Preferences preferences) {
    public static StartupSettings read(LaunchOptions launch, Path home) {
        Notices notices = new Notices();
        Settings settings = new Settings(home, notices::show);
        return new StartupSettings(launch, home, notices, settings, new Preferences(settings, launch));
    }
}
