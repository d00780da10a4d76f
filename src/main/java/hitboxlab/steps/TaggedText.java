package hitboxlab.steps;

import java.util.ArrayList;
import java.util.List;

/** A listing that ships with the program. A line may end in a tag such as {@code //# center x r1}, which is neither shown nor run. */
public record TaggedText(List<String> lines, List<String> tags) {
    private static final String MARK = "//#";

    public static TaggedText of(String tagged) {
        List<String> lines = new ArrayList<>();
        List<String> tags = new ArrayList<>();
        for (String line : tagged.lines().toList()) {
            int mark = line.indexOf(MARK);
            lines.add(mark < 0 ? line : line.substring(0, mark).stripTrailing());
            tags.add(mark < 0 ? "" : line.substring(mark + MARK.length()).strip());
        }
        return new TaggedText(List.copyOf(lines), List.copyOf(tags));
    }

    public String text() {
        return String.join("\n", lines) + "\n";
    }

    /** Lines count from 1. It is empty if the line has no tag. */
    public String tagOn(int line) {
        return tags.get(line - 1);
    }
}
