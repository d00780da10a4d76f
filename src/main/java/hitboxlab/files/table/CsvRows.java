package hitboxlab.files.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import hitboxlab.files.TextFile;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a CSV file, one at a time. FastCSV cuts each into cells; the rows are told apart here, so that an
 * unclosed quote or a row past the limit costs that row alone.
 */
final class CsvRows {
    private final Reader in;
    private final char separator;
    private final CsvReader.CsvReaderBuilder csv;
    private final Deque<String> unread = new ArrayDeque<>();
    private int nextLine;
    private int line;
    private boolean afterReturn;

    CsvRows(Reader in, char separator) {
        this.in = in;
        this.separator = separator;
        csv = CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(true)
                .skipEmptyLines(false);
    }

    /** Where the last row began, counting from 1. */
    int line() {
        return line;
    }

    /** The row after the last is null. After a bad row, reading goes on with the next line. */
    @Nullable
    List<String> next() throws IOException, BadInput {
        String first = nextLine();
        line = nextLine;
        if (first == null) {
            return null;
        } else if (first.length() > TextFile.MOST_CHARACTERS) {
            throw new BadInput("error.table.row", line, 1, Message.of("error.text.long", TextFile.MOST_CHARACTERS));
        }
        List<String> lines = new ArrayList<>(List.of(first));
        int length = first.length();
        for (Quote state = quoteAfter(first, false); state != Quote.CLOSED; ) {
            String more = state == Quote.BROKEN || length > TextFile.MOST_CHARACTERS ? null : nextLine();
            if (more == null) {
                for (int i = lines.size() - 1; i > 0; i--, nextLine--) {
                    unread.push(lines.get(i));
                }
                throw new BadInput("error.table.row", line, 1, Message.of("error.table.quote"));
            }
            lines.add(more);
            length += more.length() + 1;
            // A cell of several lines is plausible; one that holds a whole row of numbers is not.
            state = holdsARow(first.substring(first.lastIndexOf('"'))) ? Quote.BROKEN : quoteAfter(more, true);
        }
        try {
            return first.isEmpty()
                    ? List.of()
                    : csv.ofSingleCsvRecord(String.join("\n", lines)).getFields();
        } catch (CsvParseException stray) {
            throw new BadInput("error.table.row", line, 1, Message.of("error.table.quote"));
        }
    }

    private boolean holdsARow(String text) {
        return Stream.of(text.split(Pattern.quote(String.valueOf(separator)), -1))
                        .filter(cell -> cell.strip().matches("-?[\\d.,]+"))
                        .count()
                >= TableHeader.REQUIRED.size();
    }

    void skipLines(int count) throws IOException {
        while (nextLine < count && nextLine() != null) {
            line = nextLine;
        }
    }

    private enum Quote {
        CLOSED,
        OPEN,
        /** A quote from an earlier line ends in the middle of a cell, so it was a stray one. */
        BROKEN
    }

    private Quote quoteAfter(String text, boolean continued) {
        boolean open = continued;
        boolean cellStart = !continued;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (open && c == '"' && text.startsWith("\"", i + 1)) {
                i++;
            } else if (open && c == '"') {
                if (continued
                        && i + 1 < text.length()
                        && text.charAt(i + 1) != separator
                        && text.charAt(i + 1) != ' ') {
                    return Quote.BROKEN;
                }
                open = false;
            } else if (!open) {
                open = cellStart && c == '"';
                cellStart = c == separator || (cellStart && c == ' ');
            }
        }
        return open ? Quote.OPEN : Quote.CLOSED;
    }

    /** Keeps no more of a line than shows that it is past the limit. */
    private @Nullable String nextLine() throws IOException {
        nextLine++;
        if (!unread.isEmpty()) {
            return unread.pop();
        }
        StringBuilder text = new StringBuilder();
        int c = in.read();
        for (c = afterReturn && c == '\n' ? in.read() : c; c >= 0 && c != '\n' && c != '\r'; c = in.read()) {
            if (text.length() <= TextFile.MOST_CHARACTERS && c != '\uFEFF' && c != 0x1A) {
                text.append((char) c);
            }
        }
        afterReturn = c == '\r';
        nextLine -= c < 0 && text.isEmpty() ? 1 : 0;
        return c < 0 && text.isEmpty() ? null : text.toString();
    }
}
