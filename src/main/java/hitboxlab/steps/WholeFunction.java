package hitboxlab.steps;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A built-in test as a function that runs in one language, with the types and imports that it needs. The listing that
 * is shown is cut from the same file, so that what is copied cannot differ from it.
 *
 * <p>No listing declares a variable as double or float. The interpreter would round it as that type does, and its value
 * would no longer match the stage. C has no inferred types, so its listing uses a typedef that lies outside the body.
 */
public final class WholeFunction {
    private static final Pattern TAG = Pattern.compile(" *//#.*");
    private static final Pattern NAME = Pattern.compile("\\w+(?=\\(.*r1.*r2)");

    private final String tagged;

    private WholeFunction(String tagged) {
        this.tagged = tagged;
    }

    public static WholeFunction of(HitTest test, CodeLanguage language) {
        return new WholeFunction(
                Resources.text("listings/" + Message.slug(language) + "/" + Message.slug(test) + ".txt"));
    }

    public String text() {
        return TAG.matcher(tagged).replaceAll("");
    }

    /** Spelled as the language spells a function's name. */
    String name() {
        return NAME.matcher(tagged)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElseThrow();
    }

    /** From the first tagged line to the last return. Tabs become spaces, because a tab is painted with no width. */
    String taggedBody() {
        List<String> lines = tagged.replace("\t", "    ").lines().toList();
        int first = 0;
        while (!TAG.matcher(lines.get(first)).find()) {
            first++;
        }
        int last = lines.size() - 1;
        while (!lines.get(last).strip().startsWith("return ")) {
            last--;
        }
        return String.join("\n", lines.subList(first, last + 1)).stripIndent();
    }
}
