package hitboxlab.shell.model;

import hitboxlab.files.TextFile;
import hitboxlab.files.storage.Settings;
import hitboxlab.lesson.file.LessonFile;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that were opened or saved lately, newest first. */
public final class RecentFiles {
    private static final int MOST_RECENT = 8;

    private final Settings settings;
    private final Map<Path, Optional<Charset>> openedAs = new HashMap<>();
    private @Nullable Path lastOpened;
    private @Nullable Path lastLesson;
    private @Nullable Path lastFolder;

    RecentFiles(Settings settings) {
        this.settings = settings;
    }

    /** The file that "Reopen with encoding" reads. */
    public Optional<Path> lastOpened() {
        return Optional.ofNullable(lastOpened);
    }

    void opened(Path file, @Nullable Charset encoding) {
        lastOpened = file;
        openedAs.put(file.toAbsolutePath().normalize(), Optional.ofNullable(encoding));
        add(file);
    }

    /** Every file that was opened in this run. */
    List<Path> opened() {
        return List.copyOf(openedAs.keySet());
    }

    /** The encoding that the user named when the file was opened last. */
    Optional<Charset> encodingOf(Path file) {
        return openedAs.getOrDefault(file.toAbsolutePath().normalize(), Optional.empty());
    }

    /** The lesson file that was asked for last, even if its mistakes kept it from opening. */
    public Optional<Path> lastLesson() {
        return Optional.ofNullable(lastLesson);
    }

    void askedFor(Path file) {
        if (TextFile.name(file).toLowerCase(Locale.ROOT).endsWith("." + LessonFile.ENDING)) {
            askedForLesson(file);
        }
    }

    void askedForLesson(Path file) {
        lastLesson = file;
    }

    /** Where a file dialog opens. */
    Optional<Path> folder() {
        return Optional.ofNullable(lastFolder)
                .or(() -> all().stream().findFirst().map(Path::getParent));
    }

    /** A picture or a worksheet is not listed, but the next dialog opens in its folder. */
    void workIn(Path folder) {
        lastFolder = folder;
    }

    public List<Path> all() {
        List<Path> files = new ArrayList<>();
        for (int place = 1; place <= MOST_RECENT; place++) {
            settings.get("recent." + place, name -> name)
                    .flatMap(RecentFiles::pathIfPossible)
                    .ifPresent(files::add);
        }
        return files;
    }

    /**
     * A file name that the system's present encoding cannot hold is skipped. It does not mean that the settings are
     * damaged.
     */
    private static Optional<Path> pathIfPossible(String name) {
        try {
            return Optional.of(Path.of(name));
        } catch (InvalidPathException unspellable) {
            return Optional.empty();
        }
    }

    void add(Path file) {
        lastFolder = null;
        List<Path> files = Stream.concat(Stream.of(file.toAbsolutePath().normalize()), all().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        for (int i = 0; i < files.size(); i++) {
            settings.put("recent." + (i + 1), files.get(i).toString());
        }
    }
}
