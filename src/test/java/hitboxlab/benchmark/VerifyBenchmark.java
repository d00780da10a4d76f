package hitboxlab.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times whole runs of "verify" against the jar of another build, on functions that both can read. */
final class VerifyBenchmark {
    private static final int ROUNDS = 9;
    private static final String RIGHT =
            "function hit(a, b) {\n  return a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y;\n}\n";
    private static final String CENTERS = """
            def hit(a, b):
                vx = (a.x + a.w / 2) - (b.x + b.w / 2)
                vy = (a.y + a.h / 2) - (b.y + b.h / 2)
                return abs(vx) < (a.w + b.w) / 2 and vy < (a.h + b.h) / 2
            """;

    private VerifyBenchmark() {}

    static void run(String otherJar) throws Exception {
        compare("verify of a right function", "right.js", RIGHT, 0, otherJar);
        compare("verify of a wrong field, with its repair", "field.js", RIGHT.replace("a.h", "a.w"), 1, otherJar);
        compare("verify of a missing abs, with its repair", "abs.py", CENTERS, 1, otherJar);
        compare("verify of a fault with no repair", "never.js", RIGHT.replace("&&", "||"), 1, otherJar);
    }

    private static void compare(String what, String name, String source, int status, String otherJar) throws Exception {
        Path file = Files.writeString(Path.of("target", name), source);
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            ours.add(milliseconds(StartBenchmark.JAR, file, status));
            theirs.add(milliseconds(otherJar, file, status));
        }
        Benchmark.report(what, ours, "the other jar", theirs, 1);
    }

    private static double milliseconds(String jar, Path file, int status) throws Exception {
        long start = System.nanoTime();
        Process verify = new ProcessBuilder(StartBenchmark.JAVA, "-jar", jar, "verify", file.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (verify.waitFor() != status) {
            throw new IllegalStateException(jar + " gave another verdict on " + file);
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
