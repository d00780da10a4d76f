package hitboxlab.tools;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** jpackage's launcher finds its runtime by a path in the system's code page, so it fails in a folder whose name that page
 * lacks. From Windows 10 version 1903, a line in its manifest makes that page UTF-8. */
final class WindowsLauncher {
    private static final String SETTINGS_END = "</asmv3:windowsSettings>";
    private static final String UTF_8 =
            "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>";
    private static final String END = "</assembly>";

    private WindowsLauncher() {}

    static void allowAnyFolderName(Path launcher) throws IOException {
        launcher.toFile().setWritable(true);
        Files.writeString(
                launcher,
                withUtf8(Files.readString(launcher, StandardCharsets.ISO_8859_1)),
                StandardCharsets.ISO_8859_1);
    }

    /** The manifest keeps its length, so that nothing else in the file moves. Shorter empty elements make the room. */
    static String withUtf8(String program) {
        int start = program.indexOf("<assembly ");
        int end = program.indexOf(END, start) + END.length();
        String manifest = start < 0 || end < start ? "" : program.substring(start, end);
        if (manifest.contains("activeCodePage")) {
            return program;
        }
        String changed = manifest.replaceAll(">\\s+<", "><")
                .replaceAll("(<(\\w+) [^<>]*)></\\2>", "$1/>")
                .replace(SETTINGS_END, UTF_8 + SETTINGS_END);
        if (!changed.contains(UTF_8) || changed.length() > manifest.length()) {
            throw new IllegalStateException("this JDK's launcher has a manifest of another form");
        }
        return program.substring(0, start)
                + changed
                + " ".repeat(manifest.length() - changed.length())
                + program.substring(end);
    }
}
