package hitboxlab.steps;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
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

    private static final Pattern NAME = Pattern.compile("\\w+(?=\\(.*r1.*r2)");

    private final TaggedText tagged;

    private WholeFunction(TaggedText tagged) {
        this.tagged = tagged;
    }

    public static WholeFunction of(HitTest test, CodeLanguage language) {
        return new WholeFunction(TaggedText.of(
                Resources.text("listings/" + Message.slug(language) + "/" + Message.slug(test) + ".txt")));
    }

    public String text() {
        return tagged.text();
    }

    /** Spelled as the language spells a function's name. */
    String name() {
        return NAME.matcher(text())
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElseThrow();
    }

    /** From the first tagged line to the last return. Tabs become spaces, because a tab is painted with no width. */
    TaggedText body() {
        int first = 0;
        while (tagged.tags().get(first).isEmpty()) {
            first++;
        }
        int last = tagged.lines().size() - 1;
        while (!tagged.lines().get(last).strip().startsWith("return ")) {
            last--;
        }
        String body = String.join("\n", tagged.lines().subList(first, last + 1))
                .replace("\t", "    ")
                .stripIndent();
        return new TaggedText(body.lines().toList(), tagged.tags().subList(first, last + 1));
    }
}
