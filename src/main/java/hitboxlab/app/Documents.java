package hitboxlab.app;

import hitboxlab.files.SceneFile;
import hitboxlab.files.Settings;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Model;
import hitboxlab.lab.Place;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scene file that Save writes to, and the files opened lately. */
public final class Documents extends Model {
    private static final int MOST_RECENT = 8;

    /** A file and the lab whose scene it holds. Its text is kept for the lines that this version does not know. */
    public record Bound(Path file, Lab lab, String title, String text) {}

    private final Settings settings;
    private @Nullable Bound bound;
    private @Nullable Path lastOpened;
    private String pastedTitle = "";

    Documents(Settings settings) {
        this.settings = settings;
    }

    /** Empty for another lab than the file's, so that Save in a lesson cannot write over the user's scene. */
    public Optional<Bound> boundTo(Lab lab) {
        return Optional.ofNullable(bound).filter(file -> file.lab.equals(lab));
    }

    public void bind(Bound next) {
        bound = next;
        pastedTitle = "";
        lastOpened = next.file;
        remember(next.file);
    }

    /** A pasted scene is not the open file's, so Save must ask where it goes. */
    void pasted(SceneFile scene) {
        bound = null;
        pastedTitle = scene.title();
        changed();
    }

    public Optional<Path> lastOpened() {
        return Optional.ofNullable(lastOpened);
    }

    void opened(Path file) {
        lastOpened = file;
        remember(file);
    }

    public List<Path> recent() {
        return IntStream.rangeClosed(1, MOST_RECENT)
                .mapToObj(place -> settings.get("recent." + place, Documents::pathIfPossible)
                        .flatMap(path -> path))
                .flatMap(Optional::stream)
                .toList();
    }

    /** A name that this run's locale cannot spell is passed over; it is no sign of damage. */
    private static Optional<Path> pathIfPossible(String name) {
        try {
            return Optional.of(Path.of(name));
        } catch (InvalidPathException unspellable) {
            return Optional.empty();
        }
    }

    private void remember(Path file) {
        List<Path> files = Stream.concat(Stream.of(file.toAbsolutePath().normalize()), recent().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        for (int i = 0; i < files.size(); i++) {
            settings.put("recent." + (i + 1), files.get(i).toString());
        }
        changed();
    }

    public SceneFile describe(Lab lab) {
        Place place = lab.state().place();
        return new SceneFile(
                lab.destination(), boundTo(lab).map(Bound::title).orElse(pastedTitle), place.test(), place.numbers());
    }
}
