package hitboxlab.mycode.model;

import hitboxlab.steps.ListingLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Carries the values of a checked text over to the same lines of an edited one, until its own are known. */
public final class KeptLines {
    private static final ListingLine EDITED = new ListingLine("", ListingLine.NO_VALUE, ListingLine.State.PLAIN);

    private KeptLines() {}

    public static List<ListingLine> of(List<ListingLine> lines, String checked, String edited) {
        List<String> before = checked.lines().toList();
        List<String> now = edited.lines().toList();
        if (lines.size() != before.size()) {
            return List.of();
        }
        List<ListingLine> kept = new ArrayList<>(Collections.nCopies(now.size(), EDITED));
        int shorter = Math.min(before.size(), now.size());
        int above = 0;
        while (above < shorter && before.get(above).equals(now.get(above))) {
            kept.set(above, lines.get(above));
            above++;
        }
        for (int up = 1;
                up <= shorter - above && before.get(before.size() - up).equals(now.get(now.size() - up));
                up++) {
            kept.set(now.size() - up, lines.get(before.size() - up));
        }
        return kept;
    }
}
