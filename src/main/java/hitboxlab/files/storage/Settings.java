package hitboxlab.files.storage;

import hitboxlab.files.DecodedFile;
import hitboxlab.files.TextFile;
import hitboxlab.files.TextParser;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;

/**
 * What is remembered between runs. Saving happens a moment after a change, off the caller's thread, and writes
 * only the keys that this run changed, so two windows do not undo each other. No fault here stops the program.
 */
public final class Settings {
    static final String FILE = "settings.properties";
    private static final int FORMAT = 1;
    private static final int LARGEST_FILE = 2_000_000;

    private final Path file;
    private final Properties values = new Properties();
    private final Map<String, String> unsaved = new ConcurrentHashMap<>();
    private final Map<String, BinaryOperator<String>> mergers = new ConcurrentHashMap<>();
    private final DelayedSave delayed = new DelayedSave(this::save);
    private final Consumer<Message> trouble;
    private boolean writable = true;
    private boolean copiedAside;
    private boolean toldOfFailure;

    /** Trouble may be reported from any thread. */
    public Settings(Path folder, Consumer<Message> trouble) {
        file = folder.resolve(FILE);
        this.trouble = trouble;
        values.putAll(readOrSetAside());
    }

    /** HITBOX_LAB_HOME wins over the place that the system has for a user's settings. */
    public static Path usualFolder() {
        Map<String, String> environment = System.getenv();
        String system = System.getProperty("os.name");
        String userHome = System.getProperty("user.home");
        String chosen = environment.getOrDefault("HITBOX_LAB_HOME", "");
        if (!chosen.isBlank()) {
            return Path.of(chosen);
        } else if (system.startsWith("Mac")) {
            return Path.of(userHome, "Library", "Application Support", "Hitbox Lab");
        } else if (system.startsWith("Windows")) {
            return Path.of(environment.getOrDefault("APPDATA", userHome), "Hitbox Lab");
        }
        String config = environment.getOrDefault("XDG_CONFIG_HOME", "");
        return config.isBlank() ? Path.of(userHome, ".config", "hitbox-lab") : Path.of(config, "hitbox-lab");
    }

    /** A value that cannot be read counts as absent, and the file is copied aside before anything replaces it. */
    public <T> Optional<T> get(String key, TextParser<T> reading) {
        String text = values.getProperty(key);
        try {
            return text == null ? Optional.empty() : Optional.of(reading.read(text));
        } catch (BadInput damaged) {
            values.remove(key);
            if (!copiedAside) {
                setAside();
                // The other values are good, and go into the new file.
                values.stringPropertyNames().forEach(name -> unsaved.putIfAbsent(name, values.getProperty(name)));
                delayed.request();
            }
            unsaved.remove(key);
            return Optional.empty();
        }
    }

    public List<String> namesUnder(String prefix) {
        return values.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .toList();
    }

    public void put(String key, String value) {
        mergers.remove(key);
        if (!value.equals(values.setProperty(key, value))) {
            unsaved.put(key, value);
            delayed.request();
        }
    }

    /** Like {@link #put}, but if the file has a value by then, the function chooses between that and this one. */
    public void merge(String key, String value, BinaryOperator<String> choose) {
        boolean mustReplace = unsaved.containsKey(key) && !mergers.containsKey(key);
        put(key, value);
        if (!mustReplace) {
            mergers.put(key, choose);
        }
    }

    public synchronized void save() {

        Map<String, String> changes = new HashMap<>(unsaved);
        if (changes.isEmpty() || !writable) {
            return;
        }
        // Two windows must not both read the file before either has written it. A process may hold a lock only once.
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            synchronized (Settings.class) {
                try (FileChannel turn = FileChannel.open(
                        file.resolveSibling(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    turn.lock();
                    writeMerged(changes);
                }
            }
        } catch (IOException failure) {
            if (!toldOfFailure) {
                toldOfFailure = true;
                trouble.accept(Message.of("settings.unsaved", file));
            }
        }
    }

    private void writeMerged(Map<String, String> changes) throws IOException {
        Properties merged = readOrSetAside();
        if (merged.isEmpty()) {
            merged.putAll(values);
        }
        changes.forEach((key, ours) -> {
            String theirs = merged.getProperty(key);
            BinaryOperator<String> choose = mergers.get(key);
            merged.setProperty(key, theirs == null || choose == null ? ours : choose.apply(theirs, ours));
        });
        merged.setProperty("format", String.valueOf(FORMAT));
        if (writable) {
            StringWriter text = new StringWriter();
            merged.store(text, null);
            TextFile.writeAtomically(file, text.toString().getBytes(StandardCharsets.UTF_8));
            changes.forEach(unsaved::remove);
        }
    }

    private synchronized Properties readOrSetAside() {
        Properties read = new Properties();
        if (!Files.exists(file)) {
            return read;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
            // The program writes no byte order mark, so the usual start need not load the library that reads one.
            read.load(new StringReader(
                    bytes.length > 0 && bytes[0] > 0
                            ? new String(bytes, StandardCharsets.UTF_8)
                            : new DecodedFile("", bytes, null).textWithGaps()));
            int format = Integer.parseInt(read.getProperty("format", "").strip());
            if (format > FORMAT) {
                writable = false;
                trouble.accept(Message.of("settings.newer", file, format));
                return new Properties();
            }
            if (format == FORMAT && bytes.length <= LARGEST_FILE) {
                return read;
            }
        } catch (IOException | IllegalArgumentException damaged) {
            read.clear();
        }
        setAside();
        return new Properties();
    }

    private synchronized void setAside() {
        copiedAside = true;
        Path aside = file.resolveSibling("settings-damaged-" + System.currentTimeMillis() + ".properties");
        try {
            Files.move(file, aside);
            trouble.accept(Message.of("settings.damaged", aside));
        } catch (IOException stuck) {
            writable = false;
            trouble.accept(Message.of("settings.unsaved", file));
        }
    }
}
