package hitboxlab.files;

import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Numbers as spreadsheets write them. What the table does elsewhere settles 1.234 and 1,234; if nothing does, 1,234 is
 * refused and 1.234 is doubtful.
 */
public record CellNumbers(boolean pointIsDecimal, boolean commaIsDecimal, boolean pointIsOnlyTrusted) {
    private static final Pattern DECIMAL_OR_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}([.,])\\d{3}");
    private static final Pattern ONE_MARK = Pattern.compile("[-+]?\\d*+[.,]\\d++");
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?[1-9]\\d{0,2}([., '\u202f])\\d{3}(?:\\1\\d{3}){0,3}((?!\\1)[.,]\\d+)?");

    /**
     * The cells are a sample of the table's numbers. With no evidence, a point counts as decimal unless the separator is a
     * semicolon, and a comma does not.
     */
    public static CellNumbers of(List<String> cells, boolean semicolons) {
        boolean points = showsDecimal(cells, ".");
        boolean commas = showsDecimal(cells, ",");
        return new CellNumbers(!commas && (points || !semicolons), commas && !points, !points);
    }

    /** Whether some cell has the mark where it cannot be grouping thousands. */
    private static boolean showsDecimal(List<String> cells, String mark) {
        return cells.stream()
                .map(cell -> Decimals.toHalfWidth(cell).strip())
                .anyMatch(cell -> cell.contains(mark)
                        && ONE_MARK.matcher(cell).matches()
                        && !DECIMAL_OR_THOUSANDS.matcher(cell).matches());
    }

    public BigDecimal parse(String cell) throws BadInput {
        String text = Decimals.toHalfWidth(cell).strip();
        text = text.startsWith("'") ? text.substring(1) : text;
        Matcher ambiguous = DECIMAL_OR_THOUSANDS.matcher(text);
        Matcher grouped = GROUPED.matcher(text);
        if (ambiguous.matches()) {
            if (!(ambiguous.group(1).equals(".") ? pointIsDecimal : commaIsDecimal)) {
                throw new BadInput("error.number.ambiguous", text);
            }
        } else if (grouped.matches()) {
            text = text.replace(grouped.group(1), "");
        }
        return Decimals.parse(
                text.indexOf(',') == text.lastIndexOf(',') && text.matches("[-+\\d,eE]*")
                        ? text.replace(',', '.')
                        : text);
    }

    /** Whether a cell that was read as a fraction, such as 1.200, may have been meant as thousands. */
    public boolean mayBeThousands(String cell) {
        return pointIsOnlyTrusted
                && cell.length() > 4
                && Decimals.toHalfWidth(cell).contains(".")
                && DECIMAL_OR_THOUSANDS
                        .matcher(Decimals.toHalfWidth(cell).replace("'", ""))
                        .matches();
    }
}
