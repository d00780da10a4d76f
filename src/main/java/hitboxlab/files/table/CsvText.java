package hitboxlab.files.table;

import java.util.regex.Pattern;

/** Keeps a user's text from being run as a formula by a spreadsheet. */
public final class CsvText {
    private static final Pattern FORMULA = Pattern.compile("(?s)(?![-+]?\\d+(\\.\\d+)?$)[=+\\-@＝＋－＠].*");

    /** A file begins with this byte order mark, without which Excel would not read its Chinese. */
    public static final char FOR_EXCEL = '\uFEFF';

    private CsvText() {}

    /** An apostrophe makes a spreadsheet take the cell as text. */
    public static String asText(String cell) {
        return FORMULA.matcher(cell).matches() ? "'" + cell : cell;
    }
}
