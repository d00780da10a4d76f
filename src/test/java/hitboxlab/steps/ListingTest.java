package hitboxlab.steps;

import static hitboxlab.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Scenes;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Statement;
import java.awt.geom.Rectangle2D;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ListingTest {
    /** Quarters are exact in doubles, so Java and the evaluator must agree on every variable. */
    @ParameterizedTest
    @EnumSource(HitTest.class)
    void theShownTextCompiledAsJavaGivesWhatTheEvaluatorGives(HitTest test, @TempDir Path folder) throws Exception {
        String body = test.listing().lines().stream()
                .map(line -> line.replaceAll("^var (\\w+) .*", "$0 seen.put(\"$1\", $1);"))
                .collect(Collectors.joining("\n"));
        Path source = Files.writeString(folder.resolve("Shown.java"), """
                import java.awt.geom.Rectangle2D;
                public class Shown {
                  public static boolean test(Rectangle2D.Double r1, Rectangle2D.Double r2, java.util.Map<String, Object> seen) {
                """ + body + "}}");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Method compiled = loader.loadClass("Shown")
                    .getMethod("test", Rectangle2D.Double.class, Rectangle2D.Double.class, Map.class);
            List<Scene> scenes =
                    new ArrayList<>(Scenes.everyRelation(numbers("-3.25,1,4.5,12"), numbers("0,7,9.75,23")));
            scenes.addAll(List.of(scene("20,0,-10,10", "12,0,6,10"), scene("3,3,0,0", "0,0,6,6")));
            for (Scene scene : scenes) {
                Map<String, Object> seen = new HashMap<>();
                Trace trace = test.listing().run(scene);
                assertThat(compiled.invoke(null, doubles(scene.r1()), doubles(scene.r2()), seen))
                        .isEqualTo(trace.hit());
                assertThat(seen).hasSize(12);
                for (Statement step : test.listing().statements().subList(0, 12)) {
                    Object value =
                            seen.get(test.listing().lines().get(step.line() - 1).split(" ", -1)[1]);
                    Value ours = trace.resultOf(step).orElseThrow();
                    assertThat(value)
                            .isEqualTo(
                                    value instanceof Boolean
                                            ? (Object) ours.holds()
                                            : (Object) ours.number().doubleValue());
                }
            }
        }
    }

    private static List<BigDecimal> numbers(String text) {
        return Scenes.rect(text).numbers();
    }

    private static Rectangle2D.Double doubles(Rect r) {
        return new Rectangle2D.Double(
                r.x().doubleValue(),
                r.y().doubleValue(),
                r.width().doubleValue(),
                r.height().doubleValue());
    }

    @Test
    void tagsAreNotShown() {
        for (HitTest test : HitTest.values()) {
            assertThat(test.listing().lines()).noneMatch(line -> line.contains("//"));
        }
    }

    @Test
    void operatorsBindAsInJava() {
        Listing listing =
                Listing.builtIn("var a = 20 - 6 - 2 * (1 + 2) / 4.0 + 1 / 2; return a > 12 || false && r1.x > r2.x;");
        Trace trace = listing.run(ExampleScene.START);
        assertThat(trace.resultOf(listing.statements().get(0)).orElseThrow().number())
                .isEqualByComparingTo("12.5");
        assertThat(trace.hit()).isTrue();
    }
}
