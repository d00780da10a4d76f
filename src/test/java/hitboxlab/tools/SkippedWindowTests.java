package hitboxlab.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The last step of "mvn verify". A build that has skipped window tests still succeeds, so this says it where it is seen. */
public final class SkippedWindowTests {
    private SkippedWindowTests() {}

    public static void main(String[] args) throws IOException {
        Path summary = Path.of("target", "failsafe-reports", "failsafe-summary.xml");
        if (Files.exists(summary)) {
            System.err.print(warning(Files.readString(summary)));
        }
    }

    static String warning(String summary) {
        int skipped = count("skipped", summary);
        return skipped == 0 ? "" : """

********************************************************************************
  WARNING: %d OF %d WINDOW TESTS WERE SKIPPED, so this build has not tried them.
  On a JDK after 17 they need a display: try "xvfb-run -a mvn verify".
  Those of Chinese layout also need a Chinese font.
********************************************************************************

""".formatted(skipped, count("completed", summary));
    }

    private static int count(String tag, String summary) {
        Matcher number = Pattern.compile("<" + tag + ">(\\d+)<").matcher(summary);
        return number.find() ? Integer.parseInt(number.group(1)) : 0;
    }
}
