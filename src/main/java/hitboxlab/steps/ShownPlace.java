package hitboxlab.steps;

import java.util.List;

/** A place in a listing's lines as they are shown. Lines count from 1, and columns from 0. */
public record ShownPlace(int line, int column) {
    /** A listing shows a tab as four spaces. The added space stands for the place, so that its line is never lost. */
    public static ShownPlace of(String source, int offset) {
        List<String> lines = (source.substring(0, offset).replace("\t", "    ") + " ")
                .lines()
                .toList();
        return new ShownPlace(lines.size(), lines.get(lines.size() - 1).length() - 1);
    }
}
