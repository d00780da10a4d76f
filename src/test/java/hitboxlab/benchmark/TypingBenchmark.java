package hitboxlab.benchmark;

import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.shell.model.LaunchOptions;
import hitboxlab.shell.model.ViewName;
import hitboxlab.shell.view.WindowLauncher;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.WholeFunction;
import hitboxlab.text.Language;
import hitboxlab.text.Resources;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.RepaintManager;

/** Times the real window from the last key of a function until its verdict is on the screen, with the pause. */
final class TypingBenchmark {
    private static final int ROUNDS = 9;
    private static final int TYPED_LETTERS = 8;
    private static final int MILLIS_BETWEEN_KEYS = 120;
    private static final double TARGET_MILLIS = 500;

    private record Sample(String name, String code, String verdict) {}

    private TypingBenchmark() {}

    static void run() throws Exception {
        JFrame window = WindowLauncher.open(
                new LaunchOptions(null, null, null, Language.ENGLISH, ViewName.MY_CODE, false),
                Files.createTempDirectory(Path.of("target"), "home"),
                null);
        Thread.sleep(2000);
        String slipped = Resources.text("listings/first-draft.txt").strip();
        String center =
                WholeFunction.of(HitTest.CENTER, CodeLanguage.PYTHON).text().strip();
        for (Sample sample : List.of(
                new Sample("a right function", slipped.replace("a.y + a.width", "a.y + a.height"), "Passed"),
                new Sample("a wrong field, with its repair", slipped, "Failed"),
                new Sample("the 17-line center test", center, "Passed"),
                new Sample("the same without an abs, with its repair", center.replace("abs(vy)", "vy"), "Failed"))) {
            List<Double> millis = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                millis.add(time(window, sample));
            }
            System.out.printf(
                    Locale.ROOT,
                    "Last key to verdict, %s: %.0f ms; first %.0f ms, slowest %.0f ms; target %.0f ms, %s%n",
                    sample.name,
                    Benchmark.median(millis),
                    millis.get(0),
                    Collections.max(millis),
                    TARGET_MILLIS,
                    Benchmark.median(millis) <= TARGET_MILLIS ? "met" : "MISSED");
        }
        EventQueue.invokeAndWait(window::dispose);
    }

    /** The end of the code is typed key by key, so that the checks of half-typed code are under way as in real use. */
    private static double time(JFrame window, Sample sample) throws Exception {
        JTextArea editor = (JTextArea) DragBenchmark.find(window, "editor");
        Component finding = DragBenchmark.find(window, "finding");
        int typedFrom = sample.code.indexOf(".width");
        EventQueue.invokeAndWait(() -> {
            editor.setText(new StringBuilder(sample.code)
                    .delete(typedFrom, typedFrom + TYPED_LETTERS)
                    .toString());
            editor.setCaretPosition(typedFrom);
        });
        long lastKey = 0;
        for (int i = typedFrom; i < typedFrom + TYPED_LETTERS; i++) {
            Thread.sleep(MILLIS_BETWEEN_KEYS);
            KeyEvent key = new KeyEvent(editor, KeyEvent.KEY_TYPED, 0, 0, KeyEvent.VK_UNDEFINED, sample.code.charAt(i));
            lastKey = System.nanoTime();
            EventQueue.invokeAndWait(
                    () -> KeyboardFocusManager.getCurrentKeyboardFocusManager().redispatchEvent(editor, key));
        }
        while (!showsVerdict(finding, sample.verdict)) {
            if (System.nanoTime() - lastKey > TimeUnit.SECONDS.toNanos(30)) {
                throw new IllegalStateException("no verdict on " + editor.getText());
            }
            Thread.sleep(4);
        }
        return (System.nanoTime() - lastKey) / 1e6;
    }

    private static boolean showsVerdict(Component finding, String verdict) {
        return CompletableFuture.supplyAsync(
                        () -> {
                            RepaintManager manager = RepaintManager.currentManager((Component) null);
                            manager.validateInvalidComponents();
                            manager.paintDirtyRegions();
                            Toolkit.getDefaultToolkit().sync();
                            return finding.getAccessibleContext()
                                    .getAccessibleDescription()
                                    .startsWith(verdict);
                        },
                        EventQueue::invokeLater)
                .join();
    }
}
