package hitboxlab.benchmark;

import java.io.BufferedReader;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;

/** Runs "check" in a 64 MB heap on a table and on one ten times as long. */
final class CheckBenchmark {
    private CheckBenchmark() {}

    static void run() throws Exception {
        double few = seconds(100_000);
        double many = seconds(1_000_000);
        System.out.printf(
                Locale.ROOT,
                "check in 64 MB: 1,000,000 rows %.1f s; 100,000 rows %.1f s; ratio %.1f, target about 10%n",
                many,
                few,
                many / few);
    }

    private static double seconds(int rows) throws Exception {
        Path table = Path.of("target", "rows.csv");
        Random random = new Random(1);
        try (Writer out = Files.newBufferedWriter(table)) {
            out.write("x1,y1,w1,h1,x2,y2,w2,h2\n");
            for (int row = 0; row < rows; row++) {
                out.write(random.ints(8, 1, 400)
                        .mapToObj(n -> BigDecimal.valueOf(n, 1).toString())
                        .collect(Collectors.joining(",", "", "\n")));
            }
        }
        long start = System.nanoTime();
        Process check = new ProcessBuilder(
                        StartBenchmark.JAVA, "-Xmx64m", "-jar", StartBenchmark.JAR, "check", table.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader printed = check.inputReader(StandardCharsets.UTF_8)) {
            if (printed.lines().count() != rows + 1 || check.waitFor() != 0) {
                throw new IllegalStateException("check did not print every row");
            }
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
