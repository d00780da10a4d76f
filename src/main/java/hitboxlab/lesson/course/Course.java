package hitboxlab.lesson.course;

import hitboxlab.files.table.Table;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A lesson as it was read from a file or a table. The title is empty if it has none. */
public record Course(Optional<Message> title, List<Page> pages) {
    public List<Chapter> chapters() {
        return pages.stream().map(Page::chapter).distinct().toList();
    }

    /** Each row shows its numbers first, and the picture with the answer. */
    public static Course ofTable(List<Table.Row> rows) {
        return new Course(
                Optional.empty(),
                IntStream.range(0, rows.size())
                        .mapToObj(i -> Page.ofRow(i + 1, rows.get(i)))
                        .toList());
    }
}
