package hitboxlab.benchmark;

import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Times from launching a process until a drawn window covers the middle of the screen, as a user would. */
final class StartBenchmark {
    private static final int RUNS = 15;
    static final String JAR = Path.of("target", "hitbox-lab.jar").toString();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private StartBenchmark() {}

    static void run() throws Exception {
        String classpath = JAR + File.pathSeparator + Path.of("target", "test-classes");
        List<Double> empty = new ArrayList<>();
        List<Double> jar = new ArrayList<>();
        List<Double> image = new ArrayList<>();
        Optional<String> launcher = Stream.of(
                        "hitbox-lab/bin/hitbox-lab",
                        "hitbox-lab/hitbox-lab.exe",
                        "hitbox-lab.app/Contents/MacOS/hitbox-lab")
                .map(name -> "target/app/" + name)
                .filter(name -> Files.exists(Path.of(name)))
                .findFirst();
        for (int run = 0; run < RUNS; run++) {
            empty.add(millisToFirstFrame(JAVA, "-cp", classpath, EmptyWindow.class.getName()));
            jar.add(millisToFirstFrame(JAVA, "-jar", JAR));
            if (launcher.isPresent()) {
                image.add(millisToFirstFrame(launcher.get()));
            }
        }
        Benchmark.report("Start of the jar", jar, "empty FlatLaf window", empty, 1.35);
        if (launcher.isPresent()) {
            Benchmark.report("Start of the app image", image, "empty FlatLaf window", empty, 1.0);
        }
    }

    private static double millisToFirstFrame(String... command) throws Exception {
        Robot robot = new Robot();
        Point middle = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
        Rectangle watched = new Rectangle(middle.x - 150, middle.y - 20, 300, 40);
        int[] desktop = pixels(robot, watched);
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment()
                .put(
                        "HITBOX_LAB_HOME",
                        Files.createTempDirectory(Path.of("target"), "home").toString());
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            while (process.isAlive() && System.nanoTime() - start < 20e9) {
                Thread.sleep(10);
                int[] now = pixels(robot, watched);
                // A window is one flat color until it has been drawn.
                if (!Arrays.equals(now, desktop) && Arrays.stream(now).anyMatch(pixel -> pixel != now[0])) {
                    return (System.nanoTime() - start) / 1e6;
                }
            }
            throw new IllegalStateException("no window appeared: " + List.of(command));
        } finally {
            process.destroyForcibly().waitFor();
            Thread.sleep(200);
        }
    }

    private static int[] pixels(Robot robot, Rectangle area) {
        return robot.createScreenCapture(area).getRGB(0, 0, area.width, area.height, null, 0, area.width);
    }
}
