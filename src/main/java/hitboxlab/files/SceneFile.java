package hitboxlab.files;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.HitTest;
import hitboxlab.listing.Limits;
import hitboxlab.listing.NumberKind;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A scene as "key = value" lines that can be typed from a whiteboard. */
public record SceneFile(Scene scene, String title, HitTest test, NumberKind numbers) {
    public static final String EXTENSION = ".hitbox";
    public static final Reading<NumberKind> NUMBERS = text -> Choices.parse(text, NumberKind.CHOICES, Message::slug);

    private static final int FORMAT = 1;
    private static final Pattern LINE = Pattern.compile("[\\s\u3000\u00a0]*+([^=:＝：]{1,40})[=:＝：](.*)", Pattern.DOTALL);
    private static final Pattern OWN_LINE = Pattern.compile("(?im)^[ \t]{0,40}(format|title|test|numbers)[ \t]{0,40}=");

    private record Entry(int line, String value) {}

    public static SceneFile of(Scene scene) {
        return new SceneFile(scene, "", HitTest.CENTER, NumberKind.EXACT);
    }

    /** Whether the text has a line that only a scene file would have. */
    public static boolean looksLikeOne(String text) {
        return OWN_LINE.matcher(Decimals.narrow(text)).find();
    }

    public static SceneFile parse(String text) throws BadInput {
        Limits.requireShort(text);
        Map<String, Entry> entries = new HashMap<>();
        List<String> lines = text.lines().toList();
        String repeated = "";
        for (int i = 0; i < lines.size(); i++) {
            Matcher line = LINE.matcher(lines.get(i));
            if (line.matches()) {
                String key = Decimals.narrow(line.group(1)).strip().toLowerCase(Locale.ROOT);
                boolean again = entries.put(key, new Entry(i + 1, line.group(2).strip())) != null;
                repeated = again && (key.equals("r1") || key.equals("r2")) ? key : repeated;
            }
        }
        // The format comes first: a newer one may spell everything else differently.
        BigDecimal format = read(entries, "format", Decimals::parse).orElse(BigDecimal.ONE);
        if (format.compareTo(BigDecimal.valueOf(FORMAT)) != 0) {
            throw new BadInput("error.scene.format", format, FORMAT);
        } else if (!repeated.isEmpty()) {
            throw new BadInput("error.scene.twice", repeated);
        }
        return new SceneFile(
                new Scene(rect(entries, "r1"), rect(entries, "r2")),
                entries.getOrDefault("title", new Entry(0, "")).value,
                read(entries, "test", Choices.of(HitTest.values())).orElse(HitTest.CENTER),
                read(entries, "numbers", NUMBERS).orElse(NumberKind.EXACT));
    }

    private static Rect rect(Map<String, Entry> entries, String key) throws BadInput {
        return read(entries, key, RectText::parse).orElseThrow(() -> new BadInput("error.scene.missing", key));
    }

    private static <T> Optional<T> read(Map<String, Entry> entries, String key, Reading<T> reading) throws BadInput {
        Entry entry = entries.get(key);
        try {
            return entry == null
                    ? Optional.empty()
                    : Optional.of(reading.read(
                            Decimals.narrow(entry.value).split("#|//", -1)[0].strip()));
        } catch (BadInput bad) {
            throw new BadInput("error.at", entry == null ? 0 : entry.line, key, bad.reason());
        }
    }

    public String text() {
        return "format = " + FORMAT + "\n" + (title.isEmpty() ? "" : "title = " + title + "\n")
                + "r1 = " + RectText.write(scene.r1()) + "\nr2 = " + RectText.write(scene.r2())
                + "\ntest = " + Message.slug(test) + "\nnumbers = " + Message.slug(numbers) + "\n";
    }

    /** The text, followed by whatever lines of an earlier one this version does not know: comments and unknown keys. */
    public String textOver(String earlier) {
        return text()
                + earlier.lines()
                        .filter(line -> !line.isBlank()
                                && !Decimals.narrow(line)
                                        .strip()
                                        .matches("(?is)(format|title|r1|r2|test|numbers)\\s*[=:].*"))
                        .map(line -> line + "\n")
                        .collect(Collectors.joining());
    }
}
