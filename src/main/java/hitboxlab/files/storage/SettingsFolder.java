package hitboxlab.files.storage;

import java.nio.file.Path;
import java.util.Map;

/** Where a user's settings live. */
public final class SettingsFolder {
    private SettingsFolder() {}

    public static Path folder() {
        return folder(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    static Path folder(Map<String, String> environment, String system, String userHome) {
        String chosen = environment.getOrDefault("HITBOX_LAB_HOME", "");
        if (!chosen.isBlank()) {
            return Path.of(chosen);
        }
        if (system.startsWith("Mac")) {
            return Path.of(userHome, "Library", "Application Support", "Hitbox Lab");
        }
        if (system.startsWith("Windows")) {
            return Path.of(environment.getOrDefault("APPDATA", userHome), "Hitbox Lab");
        }
        String config = environment.getOrDefault("XDG_CONFIG_HOME", "");
        return config.isBlank() ? Path.of(userHome, ".config", "hitbox-lab") : Path.of(config, "hitbox-lab");
    }
}
