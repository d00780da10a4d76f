package hitboxlab.files;

import java.nio.charset.Charset;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells text with Western accents from Chinese, when both would decode: the öß of "Größe" is also a GBK character. */
final class WesternText {
    private static final Pattern WORD = Pattern.compile("[A-Za-z[^\\x00-\\x7f]]+");
    private static final Pattern TWO_ACCENTS = Pattern.compile("[^\\x00-\\x7f]{2}");
    private static final Pattern THREE_ACCENTS_OR_TWO_FIRST = Pattern.compile("[^\\x00-\\x7f]{3}|^[^\\x00-\\x7f]{2}");
    private static final Pattern CASED_LIKE_A_WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|[\\p{Lu}ß]+[A-Z]");

    private WesternText() {}

    /**
     * With a Chinese interface, every word with an accent must look Western. Otherwise accents that come one at a time
     * are taken on trust, since Chinese has two high bytes in a row somewhere.
     */
    static boolean isLikely(byte[] bytes, boolean chineseInterface) {
        return WORD.matcher(new String(bytes, Charset.forName("windows-1252")))
                .results()
                .map(MatchResult::group)
                .filter(word -> chineseInterface
                        ? plainLetters(word) < word.length()
                        : TWO_ACCENTS.matcher(word).find())
                .allMatch(WesternText::looksLikeAWord);
    }

    private static boolean looksLikeAWord(String word) {
        return plainLetters(word) >= 2
                && CASED_LIKE_A_WORD.matcher(word).matches()
                && !THREE_ACCENTS_OR_TWO_FIRST.matcher(word).find();
    }

    private static long plainLetters(String word) {
        return word.chars().filter(letter -> letter < 0x80).count();
    }
}
