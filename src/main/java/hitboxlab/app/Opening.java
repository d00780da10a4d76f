package hitboxlab.app;

import hitboxlab.files.Encoding;
import hitboxlab.files.SceneFile;
import hitboxlab.files.Table;
import hitboxlab.files.TextFile;
import hitboxlab.lesson.Page;
import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file for the window. Reading may be slow and may fail; what it returns changes the app, and cannot. */
public final class Opening {
    private static final int MOST_ROWS = 10_000;
    private static final int BAD_ROWS_NAMED = 5;

    private Opening() {}

    public static Consumer<App> read(Path file, Language language, @Nullable Encoding encoding) throws BadInput {
        String name = String.valueOf(file.getFileName());
        String lower = name.toLowerCase(Locale.ROOT);
        boolean isScene = lower.endsWith(SceneFile.EXTENSION)
                || (!lower.endsWith(".csv") && !lower.endsWith(".tsv") && beginsLikeAScene(file));
        Consumer<App> show =
                isScene ? scene(file, name, language, encoding) : table(TextFile.open(file), name, language, encoding);
        return show.andThen(app -> app.documents().opened(file));
    }

    public static Consumer<App> exampleTable() throws BadInput {
        byte[] bytes = Resources.text("example-questions.csv").getBytes(StandardCharsets.UTF_8);
        return table(new java.io.ByteArrayInputStream(bytes), "example-questions.csv", Language.ENGLISH, null);
    }

    private static boolean beginsLikeAScene(Path file) throws BadInput {
        try (InputStream in = TextFile.open(file)) {
            String start = new String(in.readNBytes(4_000), StandardCharsets.ISO_8859_1).replace("\0", "");
            return Pattern.compile("(?i)\\br1 {0,9}[=:]").matcher(start).find();
        } catch (IOException failure) {
            throw TextFile.trouble(file.toString(), failure);
        }
    }

    private static Consumer<App> scene(Path file, String name, Language language, @Nullable Encoding encoding)
            throws BadInput {
        TextFile.Content content = TextFile.read(TextFile.open(file), name, language, encoding);
        SceneFile scene;
        try {
            scene = SceneFile.parse(content.text());
        } catch (BadInput bad) {
            throw new BadInput("error.file.other", name, bad.reason());
        }
        return app -> {
            app.open(scene);
            app.documents().bind(new Documents.Bound(file, app.lab(), scene.title(), content.text()));
            guess(content.encoding()).ifPresent(app.notices()::show);
        };
    }

    private static Consumer<App> table(InputStream in, String name, Language language, @Nullable Encoding encoding)
            throws BadInput {
        List<Page> pages = new ArrayList<>();
        List<Message> remarks = new ArrayList<>();
        int bad = 0;
        try (in) {
            Table table = new Table(in, name, language, encoding);
            for (boolean more = true; more && pages.size() + bad <= MOST_ROWS; ) {
                try {
                    Table.Row row = table.next();
                    more = row != null;
                    if (row != null) {
                        pages.add(Page.ownQuestion(row.id(), row.scene()));
                    }
                } catch (BadInput row) {
                    remarks.addAll(++bad <= BAD_ROWS_NAMED ? List.of(row.reason()) : List.of());
                }
            }
            if (pages.size() + bad > MOST_ROWS) {
                throw new BadInput("error.table.rows", MOST_ROWS);
            } else if (pages.isEmpty()) {
                throw new BadInput("error.table.empty", remarks.isEmpty() ? "" : remarks.get(0));
            }
            if (bad > 0) {
                remarks.add(0, Message.of("table.left-out", bad));
            }
            guess(table.encoding()).ifPresent(remarks::add);
        } catch (IOException failure) {
            throw TextFile.trouble(name, failure);
        }
        return app -> {
            app.lesson().openOwn(pages);
            app.show(ViewName.LESSON);
            remarks.stream()
                    .reduce((first, next) -> Message.of("lines", first, next))
                    .ifPresent(app.notices()::show);
        };
    }

    private static Optional<Message> guess(Encoding encoding) {
        return encoding.guessed() ? Optional.of(Message.of("encoding.guessed", encoding.name())) : Optional.empty();
    }
}
