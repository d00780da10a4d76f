package hitboxlab.files.table;

import hitboxlab.text.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A table's header: the line that it is on, its separator, and the place of each column that matters. */
public record TableHeader(int line, char separator, List<String> names) {
    public static final List<String> REQUIRED = List.of("x1", "y1", "w1", "h1", "x2", "y2", "w2", "h2");

    static final List<String> MOVE = List.of("dx", "dy");
    private static final List<String> WITH_MOVE =
            Stream.concat(REQUIRED.stream(), MOVE.stream()).toList();
    private static final int SEARCHED_LINES = 200;

    /** The first line that has all eight columns, under any separator. Titles may stand above it. */
    static TableHeader find(String start) throws BadInput {
        TableHeader best = new TableHeader(0, ',', List.of());
        List<String> lines = start.lines().limit(SEARCHED_LINES).toList();
        for (int i = 0; i < lines.size() && !best.missing().isEmpty(); i++) {
            for (char separator : ",;\t|，".toCharArray()) {
                TableHeader candidate = new TableHeader(
                        i + 1,
                        separator,
                        ColumnNames.of(List.of(lines.get(i).split(Pattern.quote(String.valueOf(separator)), -1))));
                best = candidate.missing().size() < best.missing().size() ? candidate : best;
            }
        }
        if (best.line == 0) {
            throw new BadInput("error.table.header", String.join(",", REQUIRED));
        }
        return best;
    }

    /** The cells come from the CSV reader, which minds quotes as the search does not. */
    TableHeader confirmed(List<String> cells) throws BadInput {
        TableHeader header = new TableHeader(line, separator, ColumnNames.of(cells));
        List<String> missing = new ArrayList<>(header.missing());
        if (header.has("dx") != header.has("dy")) {
            missing.add(header.has("dx") ? "dy" : "dx");
        }
        if (!missing.isEmpty()) {
            throw new BadInput("error.table.columns", line, String.join(", ", missing));
        }
        for (String name :
                Stream.concat(REQUIRED.stream(), Stream.of("id", "dx", "dy")).toList()) {
            if (header.names.indexOf(name) != header.names.lastIndexOf(name)) {
                throw new BadInput("error.table.twice", line, name);
            }
        }
        return header;
    }

    boolean has(String name) {
        return names.contains(name);
    }

    private List<String> missing() {
        return REQUIRED.stream().filter(name -> !has(name)).toList();
    }

    /** A cell is empty if the table has no such column, or the row is too short for it. */
    String cell(List<String> cells, String name) {
        int index = names.indexOf(name);
        return index < 0 || index >= cells.size()
                ? ""
                : cells.get(index).replace('\u00a0', ' ').strip();
    }

    /** The columns that hold numbers, in this table. */
    List<String> numberColumns() {
        return has("dx") ? WITH_MOVE : REQUIRED;
    }
}
