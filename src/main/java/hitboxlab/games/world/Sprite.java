package hitboxlab.games.world;

import hitboxlab.text.Resources;
import java.util.List;
import java.util.stream.Stream;

/** A picture of one pixel a unit. A letter is a color and a dot is clear. */
public record Sprite(List<String> rows) {
    /**
     * The pictures of one name, from a file in the sprites folder. There, blank lines part the pictures, and each
     * begins with its name: "blob", or "blob 0" and "blob 1" for two that take turns.
     */
    public static List<Sprite> read(String file, String name) {
        List<Sprite> pictures = Stream.of(Resources.text("sprites/" + file).split("\\n\\s*\\n", -1))
                .map(block -> block.lines().map(String::strip).toList())
                .filter(lines -> !lines.isEmpty() && (lines.get(0) + " ").startsWith(name + " "))
                .map(lines -> new Sprite(lines.subList(1, lines.size())))
                .toList();
        if (pictures.isEmpty()) {
            throw new IllegalArgumentException("sprites/" + file + " has no picture named " + name);
        }
        return pictures;
    }

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }
}
