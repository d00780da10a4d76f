package hitboxlab.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** What the steps of packaging share. */
public final class Tools {
    static final boolean ON_WINDOWS = System.getProperty("os.name").startsWith("Windows");
    static final boolean ON_MAC = System.getProperty("os.name").startsWith("Mac");

    private Tools() {}

    /** Runs one of the JDK's tools in this process. */
    public static void run(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words) != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    static void finish(Process process) throws InterruptedException {
        if (process.waitFor() != 0) {
            throw new IllegalStateException("a step ended with status " + process.exitValue());
        }
    }

    public static Path emptied(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows will not delete a read-only file, such as a launcher or a class archive.
                    if (ON_WINDOWS) {
                        file.toFile().setWritable(true);
                    }
                    Files.delete(file);
                }
            }
        }
        return Files.createDirectories(folder);
    }
}
