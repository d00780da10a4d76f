package hitboxlab.text;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the word that a slip of the fingers was meant to be. */
public final class Spelling {
    private static final int SHORTEST_WITH_A_SLIP = 4;

    private Spelling() {}

    /** A word that differs only in letter case, or else by one letter added, dropped, changed or swapped. In a very short word only a swap counts. */
    public static Optional<String> nearest(String typed, Collection<String> words) {
        List<String> others = words.stream().filter(word -> !word.equals(typed)).toList();
        return others.stream()
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .or(() -> others.stream()
                        .filter(word -> Math.max(word.length(), typed.length()) >= SHORTEST_WITH_A_SLIP
                                || hasSameLetters(typed, word))
                        .filter(word -> isOneSlipApart(typed.toLowerCase(Locale.ROOT), word.toLowerCase(Locale.ROOT)))
                        .findFirst());
    }

    public static boolean hasSameLetters(String a, String b) {
        return a.length() == b.length()
                && Arrays.equals(
                        a.chars().sorted().toArray(), b.chars().sorted().toArray());
    }

    private static boolean isOneSlipApart(String a, String b) {
        int start = 0;
        while (start < a.length() && start < b.length() && a.charAt(start) == b.charAt(start)) {
            start++;
        }
        int endA = a.length();
        int endB = b.length();
        while (endA > start && endB > start && a.charAt(endA - 1) == b.charAt(endB - 1)) {
            endA--;
            endB--;
        }
        boolean swapped = endA - start == 2
                && endB - start == 2
                && a.charAt(start) == b.charAt(start + 1)
                && a.charAt(start + 1) == b.charAt(start);
        return swapped || (endA - start <= 1 && endB - start <= 1);
    }
}
