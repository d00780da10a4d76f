package hitboxlab.games.model;

import static java.util.Objects.requireNonNull;

import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A picture of one pixel a unit. A letter is a color and a dot is clear; sprites.txt has them all. */
public record Sprite(List<String> rows) {
    private static final Map<String, Sprite> ALL = read();

    /** A kind with two pictures swaps them every second. */
    public static Sprite of(Body.Kind kind, int frame) {
        String name = Message.slug(kind);
        return requireNonNull(ALL.getOrDefault(name + " " + frame / GameFrame.PER_SECOND % 2, ALL.get(name)), name);
    }

    private static Map<String, Sprite> read() {
        Map<String, Sprite> all = new HashMap<>();
        for (String block : Resources.text("sprites.txt").split("\n\n", -1)) {
            List<String> lines = block.lines().toList();
            all.put(lines.get(0), new Sprite(lines.subList(1, lines.size())));
        }
        return all;
    }

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }
}
