package hitboxlab.files.table;

import hitboxlab.files.CellNumbers;
import hitboxlab.files.EncodedStream;
import hitboxlab.files.Encodings;
import hitboxlab.files.TextFile;
import hitboxlab.geometry.Scene;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A table of pairs, read a row at a time, so that its length costs no memory. A row that cannot be read is thrown. A
 * row that can be read, but may not mean what it says, is read as it stands and gets a warning.
 */
public final class Table {
    public record Displacement(BigDecimal dx, BigDecimal dy) {}

    /** The id is the row's number where the table gives none. */
    public record Row(String id, Scene scene, Optional<Displacement> move) {}

    private static final int SAMPLE = 2 * TextFile.MOST_CHARACTERS;
    private static final List<String> SIZES = List.of("w1", "h1", "w2", "h2");
    private static final Pattern TOTAL =
            Pattern.compile("(?iu)((grand|sub-?)?totals?|sum|summe|gesamt|[合總总小][計计]|[總总]和|加總|average|平均值?)[:：]?");

    private static final Pattern SPACES = Pattern.compile("\\h");

    private final Charset charset;
    private final CsvRows records;
    private final CellNumbers numbers;
    private final Consumer<Message> warnings;
    private final boolean hasMoves;

    private TableHeader header;
    private ShiftedRows shifts;
    private long count;

    /** Reads as far as the header. The caller closes the stream. */
    public Table(InputStream stream, String name, @Nullable Charset named, Consumer<Message> warnings)
            throws IOException, BadInput {
        this.warnings = warnings;
        EncodedStream bytes = EncodedStream.of(new BufferedInputStream(stream), named);
        charset = bytes.charset();
        BufferedReader in = new BufferedReader(bytes.reader());
        String sample = peek(in);
        if (sample.startsWith("PK\3\4")
                || sample.substring(0, Math.min(sample.length(), 64)).indexOf(0) >= 0) {
            throw new BadInput("error.file.binary", name);
        }
        if (sample.contains(EncodedStream.UNREADABLE)) {
            throw EncodedStream.refusal(name, charset, sample, sample.indexOf(EncodedStream.UNREADABLE));
        }
        TableHeader found = TableHeader.find(sample);
        records = new CsvRows(in, found.separator());
        records.skipLines(found.line() - 1);
        List<String> cells = Objects.requireNonNullElse(records.next(), List.of());
        header = found.confirmed(cells);
        hasMoves = header.has("dx");
        List<List<String>> firstRows = rowsOf(sample, header);
        numbers = CellNumbers.of(numberCells(firstRows, header), found.separator() == ';');
        shifts = new ShiftedRows(header, firstRows);
        List<String> units = ColumnNames.units(cells);
        if (units.size() > 1) {
            warnings.accept(Message.of("warning.table.units", records.line(), String.join(", ", units)));
        }
    }

    private static List<List<String>> rowsOf(String sample, TableHeader header) throws IOException {
        CsvRows records = new CsvRows(new StringReader(sample), header.separator());
        records.skipLines(header.line());
        List<List<String>> rows = new ArrayList<>();
        for (List<String> row = List.of(); row != null; ) {
            if (row.size() >= TableHeader.REQUIRED.size() && !row.stream().allMatch(Table::isBlank)) {
                rows.add(row);
            }
            try {
                row = records.next();
            } catch (BadInput namedLater) {
                row = List.of();
            }
        }
        return rows;
    }

    private static List<String> numberCells(List<List<String>> rows, TableHeader header) {
        List<String> columns = header.numberColumns();
        return rows.stream()
                .flatMap(row -> columns.stream().map(name -> header.cell(row, name)))
                .toList();
    }

    private static String peek(BufferedReader in) throws IOException {
        char[] sample = new char[SAMPLE];
        in.mark(SAMPLE + 1);
        int length = IOUtils.read(in, sample);
        in.reset();
        return new String(sample, 0, length);
    }

    /** Whether the first header has dx and dy. */
    public boolean hasMoves() {
        return hasMoves;
    }

    /** The row after the last is null. A bad row is thrown, and the next call goes on after it. */
    private @Nullable Row next() throws IOException, BadInput {
        count++;
        for (List<String> cells = records.next(); cells != null; cells = records.next()) {
            if (cells.stream().allMatch(Table::isBlank)) {
                continue;
            }
            if (isHeader(cells)) {
                takeHeader(cells);
            } else if (isSummary(cells)) {
                warnings.accept(Message.of("warning.table.total", records.line()));
                count++;
            } else {
                return row(cells);
            }
        }
        return null;
    }

    /** A row that has an id is known by that alone. */
    private boolean isSummary(List<String> cells) {
        String id = header.cell(cells, "id");
        return id.isEmpty() ? cells.stream().anyMatch(Table::isTotal) : isTotal(id);
    }

    private static boolean isTotal(String cell) {
        return isWord(cell)
                && TOTAL.matcher(SPACES.matcher(cell).replaceAll("")).matches();
    }

    /** Matching column names is slow, so it is tried only on a row that has enough words in it. */
    private static boolean isHeader(List<String> cells) {
        long words = cells.stream().filter(Table::isWord).count();
        return words >= TableHeader.REQUIRED.size() && ColumnNames.of(cells).containsAll(TableHeader.REQUIRED);
    }

    /** Tables that were pasted together may each have a header, in an order of its own. */
    private void takeHeader(List<String> cells) throws BadInput {
        TableHeader next = new TableHeader(records.line(), header.separator(), List.of()).confirmed(cells);
        if (!next.names().equals(header.names())) {
            shifts = new ShiftedRows(next, List.of());
        }
        header = next;
        warnings.accept(Message.of(
                header.has("dx") && !hasMoves ? "warning.table.header.moves" : "warning.table.header", records.line()));
    }

    private static boolean isWord(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (Character.isLetter(cell.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isBlank(String cell) {
        return Decimals.toHalfWidth(cell).isBlank();
    }

    private Row row(List<String> cells) throws BadInput {
        for (int i = 0; i < cells.size(); i++) {
            if (cells.get(i).contains(EncodedStream.UNREADABLE)) {
                throw bad(i + 1, Message.of("error.table.encoding", Encodings.name(charset)));
            }
        }
        for (int i = header.names().size(); i < cells.size(); i++) {
            if (!isBlank(cells.get(i))) {
                throw bad(i + 1, Message.of("error.table.extra", BadInput.quote(cells.get(i))));
            }
        }
        List<BigDecimal> values = new ArrayList<>();
        for (String name : TableHeader.REQUIRED) {
            values.add(number(cells, name));
        }
        String id = header.cell(cells, "id");
        Row row = new Row(id.isEmpty() ? String.valueOf(count) : id, Scene.of(values), move(cells));
        warnOfDoubts(cells, values);
        return row;
    }

    /** With both cells blank the row has no move. With one blank, that one is 0. */
    private Optional<Displacement> move(List<String> cells) throws BadInput {
        boolean hasDx = !isBlank(header.cell(cells, "dx"));
        boolean hasDy = !isBlank(header.cell(cells, "dy"));
        if (!hasDx && !hasDy) {
            return Optional.empty();
        }
        return Optional.of(new Displacement(
                hasDx ? number(cells, "dx") : BigDecimal.ZERO, hasDy ? number(cells, "dy") : BigDecimal.ZERO));
    }

    private void warnOfDoubts(List<String> cells, List<BigDecimal> values) {
        if (shifts.looksShifted(cells)) {
            warnings.accept(Message.of("warning.table.shifted", records.line()));
        }
        for (String name : header.numberColumns()) {
            String cell = header.cell(cells, name);
            if (numbers.mayBeThousands(cell)) {
                warnings.accept(at(name, Message.of("warning.table.thousands", cell)));
            }
            if (SIZES.contains(name)
                    && values.get(TableHeader.REQUIRED.indexOf(name)).signum() < 0) {
                warnings.accept(at(name, Message.of("warning.table.negative", BadInput.quote(cell))));
            }
        }
    }

    private BigDecimal number(List<String> cells, String name) throws BadInput {
        try {
            return numbers.parse(header.cell(cells, name));
        } catch (BadInput bad) {
            throw bad(name, bad.reason());
        }
    }

    private Message at(Object column, Message what) {
        return Message.of("error.table.row", records.line(), column, what);
    }

    private BadInput bad(Object column, Message cause) {
        return new BadInput("error.table.row", records.line(), column, cause);
    }

    /** It goes on while the count of good and bad rows so far passes the test. It says whether that was all of them. */
    public boolean forEach(Consumer<Row> good, Consumer<Message> bad, LongPredicate goesOn) throws IOException {
        for (long read = 0; goesOn.test(read); read++) {
            try {
                Row row = next();
                if (row == null) {
                    return true;
                }
                good.accept(row);
            } catch (BadInput unreadable) {
                bad.accept(unreadable.reason());
            }
        }
        return false;
    }
}
