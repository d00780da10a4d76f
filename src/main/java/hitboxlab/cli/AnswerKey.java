package hitboxlab.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import hitboxlab.files.table.CsvText;
import hitboxlab.files.table.Table;
import hitboxlab.files.table.TableHeader;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Sweep;
import hitboxlab.lab.model.Engine;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The CSV that "check" prints. */
final class AnswerKey {

    private final CsvWriter csv;
    private final boolean moves;
    private final List<Engine> engines;

    /** Writes the header. */
    public AnswerKey(Writer out, boolean moves, boolean withEngines) {
        csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(out);
        this.moves = moves;
        engines = withEngines ? Engine.COMPARED : List.of();
        List<String> names = new ArrayList<>(List.of("id"));
        names.addAll(TableHeader.REQUIRED);
        names.addAll(
                List.of("state", "vx", "vy", "combinedHalfWidths", "combinedHalfHeights", "centerTest", "edgeTest"));
        names.addAll(moves ? List.of("sweptHit", "sweptTime") : List.of());
        engines.forEach(engine -> names.add(Message.slug(engine)));
        csv.writeRecord(names);
    }

    public void write(Table.Row row) {
        Scene scene = row.scene();
        IntervalPair x = scene.along(Axis.X);
        IntervalPair y = scene.along(Axis.Y);

        List<String> cells = new ArrayList<>(List.of(CsvText.asText(row.id())));
        Stream.concat(scene.r1().numbers().stream(), scene.r2().numbers().stream())
                .forEach(number -> cells.add(Decimals.plain(number)));
        cells.add(Message.slug(scene.contact()));
        Stream.of(x.offset(), y.offset(), x.combinedHalves(), y.combinedHalves())
                .forEach(number -> cells.add(Decimals.plain(number)));
        Stream.of(HitTest.values()).forEach(test -> cells.add(String.valueOf(test.hits(scene))));
        if (moves) {
            Optional<BigDecimal> time = row.move().flatMap(move -> Sweep.firstOverlap(scene, move.dx(), move.dy()));
            cells.add(row.move().isEmpty() ? "" : String.valueOf(time.isPresent()));
            cells.add(time.map(Decimals::plain).orElse(""));
        }
        engines.forEach(
                engine -> cells.add(engine.answer(scene).map(String::valueOf).orElse("")));
        csv.writeRecord(cells);
    }
}
