package hitboxlab.files;

import hitboxlab.geometry.Scene;
import hitboxlab.listing.Limits;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table of pairs, read a row at a time, so that its length costs no memory. */
public final class Table {
    public record Move(BigDecimal dx, BigDecimal dy) {}

    /** The id is the row's number where the table gives none. */
    public record Row(String id, Scene scene, Optional<Move> move) {}

    private static final int SAMPLE = 2 * Limits.CHARACTERS;

    private final Encoding encoding;
    private final Records records;
    private Header header;
    private final CellNumbers numbers;
    private long count;

    /** Reads as far as the header. The caller closes the stream. */
    public Table(InputStream stream, String name, Language language, @Nullable Encoding chosen)
            throws IOException, BadInput {
        BufferedInputStream bytes = new BufferedInputStream(stream);
        encoding = chosen == null ? Encoding.of(bytes, language) : chosen;
        BufferedReader in = new BufferedReader(new InputStreamReader(bytes, encoding.charset()));
        String sample = peek(in);
        if (sample.startsWith("PK\3\4")
                || sample.substring(0, Math.min(sample.length(), 64)).indexOf(0) >= 0) {
            throw new BadInput("error.file.binary", name);
        }
        Header found = Header.find(sample);
        records = new Records(in, found.separator());
        records.skipLines(found.line() - 1);
        header = found.confirmed(Objects.requireNonNullElse(records.next(), List.of()));
        numbers = CellNumbers.of(numberCells(sample, header), found.separator() == ';');
    }

    private static List<String> numberCells(String sample, Header header) throws IOException {
        Records rows = new Records(new StringReader(sample), header.separator());
        rows.skipLines(header.line());
        List<Integer> columns = Stream.concat(Header.REQUIRED.stream(), Stream.of("dx", "dy"))
                .map(header.names()::indexOf)
                .filter(index -> index >= 0)
                .toList();
        List<String> cells = new ArrayList<>();
        for (List<String> row = List.of(); row != null; ) {
            for (int column : columns) {
                cells.addAll(column < row.size() ? List.of(row.get(column)) : List.of());
            }
            try {
                row = rows.next();
            } catch (BadInput namedLater) {
                row = List.of();
            }
        }
        return cells;
    }

    private static String peek(BufferedReader in) throws IOException {
        java.nio.CharBuffer sample = java.nio.CharBuffer.allocate(SAMPLE);
        in.mark(SAMPLE + 1);
        for (int read = 0; read >= 0 && sample.hasRemaining(); ) {
            read = in.read(sample);
        }
        in.reset();
        return sample.flip().toString();
    }

    public Encoding encoding() {
        return encoding;
    }

    public boolean hasMoves() {
        return header.has("dx");
    }

    /** Null at the end. A bad row is thrown, and the next call goes on after it. */
    public @Nullable Row next() throws IOException, BadInput {
        count++;
        List<String> cells = records.next();
        while (cells != null && (cells.stream().allMatch(Table::isBlank) || isHeaderAgain(cells))) {
            cells = records.next();
        }
        return cells == null ? null : row(cells);
    }

    /** Tables that were pasted together may each have a header, in an order of its own. */
    private boolean isHeaderAgain(List<String> cells) throws BadInput {
        boolean again = cells.stream().anyMatch(cell -> cell.strip().equalsIgnoreCase("x1"))
                && Header.normalized(cells).containsAll(Header.REQUIRED);
        header = again ? header.confirmed(cells) : header;
        return again;
    }

    private static boolean isBlank(String cell) {
        return Decimals.narrow(cell).isBlank();
    }

    private Row row(List<String> cells) throws BadInput {
        for (int i = header.names().size(); i < cells.size(); i++) {
            if (!isBlank(cells.get(i))) {
                throw new BadInput(
                        "error.table.row",
                        records.line(),
                        i + 1,
                        Message.of("error.table.extra", BadInput.quote(cells.get(i))));
            }
        }
        List<BigDecimal> n = new ArrayList<>();
        for (String name : Header.REQUIRED) {
            n.add(number(cells, name));
        }
        String id = cell(cells, "id");
        if (id.indexOf('\uFFFD') >= 0) {
            throw new BadInput(
                    "error.table.row", records.line(), "id", Message.of("error.table.encoding", encoding.name()));
        }
        boolean moves = !isBlank(cell(cells, "dx")) || !isBlank(cell(cells, "dy"));
        return new Row(
                id.isEmpty() ? String.valueOf(count) : id,
                Scene.of(n),
                moves ? Optional.of(new Move(number(cells, "dx"), number(cells, "dy"))) : Optional.empty());
    }

    private String cell(List<String> cells, String name) {
        int index = header.names().indexOf(name);
        return index < 0 || index >= cells.size()
                ? ""
                : cells.get(index).replace('\u00a0', ' ').strip();
    }

    private BigDecimal number(List<String> cells, String name) throws BadInput {
        try {
            return numbers.parse(cell(cells, name));
        } catch (BadInput bad) {
            throw new BadInput("error.table.row", records.line(), name, bad.reason());
        }
    }
}
