package hitboxlab.files.storage;

import hitboxlab.files.TextFile;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The learner's last drafts, as one UTF-8 file each, named by the time at which it was written. No file is ever
 * written over, so several windows can share the folder. Saving happens off the caller's thread.
 */
public final class DraftFolder {
    /** The time is missing for a draft that was stored without one. */
    public record Entry(String text, Optional<Instant> time) {}

    /** The number is the format's. */
    static final String NAME = "drafts-1";
    /** The folder holds twenty earlier drafts and the present one. */
    private static final int KEPT = 21;
    /** A name is the milliseconds since 1970, then a random part. Other files in the folder are left alone. */
    private static final Pattern FILE_NAME = Pattern.compile("\\d{13}-\\p{XDigit}{8}\\.txt");

    private record Unsaved(String text, boolean inProgress) {}

    private final Path folder;
    private final Consumer<Message> trouble;
    private final DelayedSave delayed = new DelayedSave(this::save);
    /** This queue has its own lock, so that typing never waits for the disk. */
    private final Deque<Unsaved> unsaved = new ArrayDeque<>();

    private @Nullable Path inProgress;
    private boolean toldOfFailure;

    /** Trouble may be reported from any thread. */
    public DraftFolder(Path home, Consumer<Message> trouble) {
        folder = home.resolve(NAME);
        this.trouble = trouble;
    }

    /** Keeps a text until twenty newer ones have pushed it out. */
    public void keep(String text) {
        add(new Unsaved(text, false));
    }

    /** Keeps a text until this window gives its next version. */
    public void setWorkInProgress(String text) {
        add(new Unsaved(text, true));
    }

    private void add(Unsaved draft) {
        synchronized (unsaved) {
            unsaved.removeIf(earlier -> earlier.inProgress || earlier.equals(draft));
            unsaved.add(draft);
            if (unsaved.size() > KEPT) {
                unsaved.removeFirst();
            }
        }
        delayed.request();
    }

    private List<Unsaved> waiting() {
        synchronized (unsaved) {
            return List.copyOf(unsaved);
        }
    }

    public synchronized void save() {
        try {
            for (Unsaved draft : waiting()) {
                write(draft);
                synchronized (unsaved) {
                    unsaved.remove(draft);
                }
            }
        } catch (IOException failure) {
            if (!toldOfFailure) {
                toldOfFailure = true;
                trouble.accept(Message.of("drafts.unsaved", folder));
            }
        }
    }

    /** The newest is first. Drafts that could not be saved are among them. */
    public synchronized List<Entry> read() {
        save();
        Map<String, Entry> byText = new LinkedHashMap<>();
        List<Unsaved> newestFirst = new ArrayList<>(waiting());
        Collections.reverse(newestFirst);
        newestFirst.forEach(draft -> byText.putIfAbsent(draft.text, new Entry(draft.text, Optional.empty())));
        for (Path file : files()) {
            Optional<Instant> time = Optional.of(Instant.ofEpochMilli(millis(file)));
            textOf(file).ifPresent(text -> byText.putIfAbsent(text, new Entry(text, time)));
        }
        return List.copyOf(byText.values());
    }

    /** The new file is written before any that it replaces is deleted. */
    private void write(Unsaved draft) throws IOException {
        byte[] bytes = draft.text.getBytes(StandardCharsets.UTF_8);
        List<Path> before = files();
        List<Path> copies =
                before.stream().filter(file -> TextFile.holds(file, bytes)).toList();
        Path written = null;
        if (!draft.text.isBlank()) {
            // Its time is later than every other, even if the clock has been set back.
            long time = Math.max(System.currentTimeMillis(), before.isEmpty() ? 0 : millis(before.get(0)) + 1);
            written = folder.resolve(String.format(Locale.ROOT, "%013d-%08x.txt", time, new Random().nextInt()));
            Files.createDirectories(folder);
            TextFile.writeAtomically(written, bytes);
        }
        List<Path> replaced = new ArrayList<>(copies);
        if (draft.inProgress) {
            if (inProgress != null) {
                replaced.add(inProgress);
            }
            // A text that some other draft had already must outlive this window's next edit.
            inProgress = copies.stream().allMatch(copy -> copy.equals(inProgress)) ? written : null;
        }
        delete(replaced);
        if (draft.inProgress) {
            delete(files().stream().skip(KEPT).toList());
        }
    }

    private static void delete(List<Path> files) throws IOException {
        for (Path file : files) {
            Files.deleteIfExists(file);
        }
    }

    /** The newest is first. */
    private List<Path> files() {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> FILE_NAME.matcher(TextFile.name(file)).matches())
                    .sorted(Comparator.reverseOrder())
                    .toList();
        } catch (IOException noFolderYet) {
            return List.of();
        }
    }

    private static long millis(Path file) {
        String name = TextFile.name(file);
        return Long.parseLong(name.substring(0, name.indexOf('-')));
    }

    private static Optional<String> textOf(Path file) {
        try {
            return Optional.of(TextFile.read(file, null).textWithGaps());
        } catch (BadInput goneOrUnreadable) {
            return Optional.empty();
        }
    }
}
