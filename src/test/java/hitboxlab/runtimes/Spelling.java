package hitboxlab.runtimes;

import static java.util.Objects.requireNonNull;

import hitboxlab.lang.syntax.CodeLanguage;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How a language writes each part of a hit test. In a pattern, {@code $key} stands for the pattern of that key. */
record Spelling(Map<String, String> patterns) {
    private static final Pattern HOLE = Pattern.compile("\\$([a-zA-Z]+)");

    static Spelling of(CodeLanguage language) {
        return inherited(id(language));
    }

    /** With some of the language's variants laid over it. */
    static Spelling varied(CodeLanguage language, Random random) {
        Spelling spelling = of(language);
        for (Map<String, String> variant : table(id(language)).sections()) {
            if (random.nextInt(5) < 2) {
                spelling = spelling.with(variant);
            }
        }
        return spelling;
    }

    /** The language's name in the names of files. */
    static String id(CodeLanguage language) {
        return language.name().toLowerCase(Locale.ROOT);
    }

    private static Spelling inherited(String id) {
        Map<String, String> own = table(id).top();
        return own.containsKey("like") ? inherited(own.get("like")).with(own) : new Spelling(own);
    }

    private static Table table(String id) {
        return Table.read("spellings/" + id + ".txt");
    }

    Spelling with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(patterns);
        all.putAll(more);
        return new Spelling(all);
    }

    boolean has(String key) {
        return !patterns.getOrDefault(key, "").isEmpty();
    }

    String write(String key) {
        return write(key, Map.of());
    }

    String write(String key, Map<String, String> values) {
        return fill(requireNonNull(patterns.get(key), key), values);
    }

    /** A value of several lines takes the indentation of its hole. A line of nothing but empty holes is left out. */
    String fill(String pattern, Map<String, String> values) {
        return pattern.lines()
                .<String>mapMulti((line, lines) -> {
                    String filled = fillLine(line, values);
                    if (line.isEmpty() || !filled.isBlank()) {
                        lines.accept(filled);
                    }
                })
                .collect(Collectors.joining("\n"));
    }

    private String fillLine(String line, Map<String, String> values) {
        String indentation =
                line.substring(0, line.length() - line.stripLeading().length());
        return HOLE.matcher(line).replaceAll(hole -> {
            String key = hole.group(1);
            String value = values.containsKey(key) ? values.get(key) : write(key, values);
            return Matcher.quoteReplacement(value.replace("\n", "\n" + indentation));
        });
    }
}
