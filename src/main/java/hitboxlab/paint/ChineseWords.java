package hitboxlab.paint;

import hitboxlab.text.Resources;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chinese has no spaces, and the JDK's BreakIterator does not know its words, so they come from a list. */
final class ChineseWords {
    private static final int LONGEST = 5;
    private static final Set<String> WORDS = Resources.text("text/chinese-words.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .flatMap(line -> Stream.of(line.split(" ", -1)))
            .collect(Collectors.toSet());

    private ChineseWords() {}

    /** Whether a known word begins or ends at this index, and none runs across it. */
    static boolean isBoundary(String text, int index) {
        boolean atAWord = false;
        for (int start = Math.max(0, index - LONGEST); start <= index; start++) {
            for (int end = Math.max(index, start + 2); end <= Math.min(text.length(), start + LONGEST); end++) {
                if (WORDS.contains(text.substring(start, end))) {
                    if (start < index && index < end) {
                        return false;
                    }
                    atAWord = true;
                }
            }
        }
        return atAWord;
    }
}
