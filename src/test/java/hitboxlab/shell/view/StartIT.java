package hitboxlab.shell.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import hitboxlab.Main;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.Timer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Starts the real program in a JVM of its own, and reads which classes that has loaded. */
class StartIT {
    private static final String WORK_IN_EVERY_VIEW = """
            format=1
            view=explore
            r1=1, 2, 3, 4
            r2=5, 6, 7, 8
            explore.code-language=python
            recent.1=week3.lesson
            lesson.page=practice
            lesson.done.centers=true
            practice.set=7
            practice.score.7=2, 3, 3
            my-code.tool=mover
            draft=function hit(a, b) { return true; }
            mover-draft=function move(player, dx, dy, walls) {}
            """;

    @TempDir
    Path home;

    /** Runs the program until it has painted its window and done the work that it puts off until then. */
    static final class UntilReady {
        public static void main(String[] args) throws InterruptedException, ClassNotFoundException {
            WindowTestBase.chooseScreen();
            Main.main(args);
            CountDownLatch ready = new CountDownLatch(1);
            Timer watch = new Timer(50, event -> {
                for (Frame frame : Frame.getFrames()) {
                    // The window takes dropped files last of all.
                    if (frame instanceof JFrame window && window.getTransferHandler() != null) {
                        window.getRootPane()
                                .paintImmediately(window.getRootPane().getBounds());
                        EventQueue.invokeLater(ready::countDown);
                    }
                }
            });
            watch.start();
            ready.await();
            System.exit(0);
        }

        private UntilReady() {}
    }

    @Test
    void theFirstStartLoadsNoOtherViewAndNoChecker() throws IOException, InterruptedException {
        assertLoadsOnlyExplore(List.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--view=explore", "scene.hitbox"})
    void norDoesAStartWithStoredWork(String argument) throws IOException, InterruptedException {
        Files.writeString(home.resolve("settings.properties"), WORK_IN_EVERY_VIEW);
        Files.writeString(
                Files.createDirectory(home.resolve("drafts-1")).resolve("1700000000000-0000abcd.txt"), "return false;");
        Files.writeString(home.resolve("scene.hitbox"), "r1 = 0, 0, 4, 4\nr2 = 2, 2, 4, 4\n");
        assertLoadsOnlyExplore(argument.isEmpty() ? List.of() : List.of(argument));
    }

    private void assertLoadsOnlyExplore(List<String> arguments) throws IOException, InterruptedException {
        assumeFalse(GraphicsEnvironment.isHeadless(), "no display, and the virtual one needs JDK 17");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // This JVM's options set up the virtual screen, if there is one.
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-Xlog:class+load:file=classes.txt:none",
                "-cp",
                System.getProperty("java.class.path"),
                UntilReady.class.getName()));
        command.addAll(arguments);
        Path output = home.resolve("output.txt");
        ProcessBuilder start = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        start.environment().put("HITBOX_LAB_HOME", home.toString());
        Process program = start.start();
        try {
            assertThat(program.waitFor(2, TimeUnit.MINUTES))
                    .as("the program has ended")
                    .isTrue();
        } finally {
            program.destroyForcibly();
        }
        assertThat(program.exitValue()).as(Files.readString(output)).isZero();
        List<String> loaded = Files.readAllLines(home.resolve("classes.txt")).stream()
                .map(line -> line.split(" ", 2)[0])
                .filter(name -> name.startsWith("hitboxlab."))
                .toList();
        assertThat(loaded).contains("hitboxlab.explore.ExploreView");
        assertThat(loaded)
                .filteredOn(name -> name.matches("hitboxlab\\.((check|mycode|games|lesson)\\.|.*\\.Engine).*"))
                .isEmpty();
        assertThat(loaded)
                .as("classes of the Export dialog and the help")
                .noneMatch(
                        name -> name.matches("hitboxlab\\.(export\\.|shell\\.view\\.(Export|Help|Guide|KeyRows)).*"));
    }
}
