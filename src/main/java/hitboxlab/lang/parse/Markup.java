package hitboxlab.lang.parse;

import java.util.List;
import java.util.regex.Pattern;

/**
 * This class blanks out what a chat or a web page puts around code. Every character keeps its place, and so its line.
 */
final class Markup {
    private static final String FENCE = "```";

    private Markup() {}

    static String blanked(String source) {
        if (source.contains(FENCE)) {
            return betweenFences(source);
        }
        return source.stripLeading().startsWith("<") && source.contains("<script") ? insideScripts(source) : source;
    }

    /** With an odd number of fences it is not clear what is inside, so only the fences go. */
    private static String betweenFences(String source) {
        List<String> lines = List.of(source.split("(?<=\n)"));
        boolean paired = lines.stream().filter(Markup::isFence).count() % 2 == 0
                && lines.stream().anyMatch(Markup::isFence);
        StringBuilder kept = new StringBuilder();
        boolean inside = false;
        for (String line : lines) {
            inside ^= isFence(line);
            kept.append(isFence(line) || (paired && !inside) ? blank(line) : line);
        }
        return kept.toString();
    }

    private static boolean isFence(String line) {
        return line.strip().startsWith(FENCE);
    }

    private static String insideScripts(String source) {
        StringBuilder kept = new StringBuilder();
        for (int tag = source.indexOf("<script"); tag >= 0; tag = source.indexOf("<script", kept.length())) {
            int start = Math.max(tag, source.indexOf('>', tag)) + 1;
            int close = source.indexOf("</script", start);
            kept.append(blank(source.substring(kept.length(), start)));
            kept.append(source, start, close < 0 ? source.length() : close);
        }
        return kept + blank(source.substring(kept.length()));
    }

    private static String blank(String text) {
        return Pattern.compile("[^\r\n]+").matcher(text).replaceAll(line -> " ".repeat(line.end() - line.start()));
    }
}
