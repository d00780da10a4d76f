package hitboxlab.text;

/** Sentences and lessons write a shortcut as on a PC, such as Ctrl+S. A Mac has other names on those keys. */
final class KeyWords {
    private KeyWords() {}

    static String forThisSystem(String sentence) {
        return System.getProperty("os.name", "").startsWith("Mac")
                ? sentence.replace("Ctrl+", "Command+").replace("Alt+", "Option+")
                : sentence;
    }
}
