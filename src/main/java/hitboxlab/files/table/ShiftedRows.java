package hitboxlab.files.table;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Spots a row that an unquoted decimal comma has shifted: 0,5 is two cells between commas, so the last number slides
 * into the column after the numbers. That column is known by its name, or by what the table's other rows have there.
 */
final class ShiftedRows {
    private static final Pattern DIGITS = Pattern.compile("\\s*[-+]?\\d+\\s*");
    private static final Pattern TEXT_COLUMN =
            Pattern.compile(".*(note|comment|remark|description|hint|備註|备注|說明|说明|註解|注释|提示).*");

    private final TableHeader header;
    private final int afterRectangles;
    private final int afterNumbers;
    private final boolean textFollowsNumbers;
    private final int usualLength;

    ShiftedRows(TableHeader header, List<List<String>> sample) {
        this.header = header;
        afterRectangles = after(TableHeader.REQUIRED);
        afterNumbers = after(header.numberColumns());
        long numeric =
                sample.stream().filter(row -> hasDigitsAt(row, afterNumbers)).count();
        long text = sample.stream()
                        .filter(row -> afterNumbers < row.size()
                                && !row.get(afterNumbers).isBlank())
                        .count()
                - numeric;
        textFollowsNumbers = afterNumbers < header.names().size()
                && (TEXT_COLUMN.matcher(header.names().get(afterNumbers)).matches() || (text > 0 && text >= numeric));
        // Some programs end every row with a separator, and that is no shift.
        int shortest = sample.size() < 2
                ? 0
                : sample.stream().mapToInt(List::size).min().orElse(0);
        usualLength = Math.max(header.names().size(), shortest);
    }

    boolean looksShifted(List<String> row) {
        if (header.separator() != ',' || !hasDigitsAt(row, afterRectangles)) {
            return false;
        }
        boolean spillsIntoMove = afterNumbers > afterRectangles
                && header.cell(row, "dy").isEmpty()
                && row.size() != header.names().size();
        return row.size() > usualLength || spillsIntoMove || (textFollowsNumbers && hasDigitsAt(row, afterNumbers));
    }

    private int after(List<String> columns) {
        return 1 + columns.stream().mapToInt(header.names()::indexOf).max().orElseThrow();
    }

    private static boolean hasDigitsAt(List<String> row, int column) {
        return column < row.size() && DIGITS.matcher(row.get(column)).matches();
    }
}
