package hitboxlab.geometry;

import static hitboxlab.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Oracle;
import hitboxlab.Scenes;
import hitboxlab.steps.HitTest;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneTest {
    @Provide
    Arbitrary<List<BigDecimal>> points() {
        return Scenes.points();
    }

    @Provide
    Arbitrary<Scene> crowded() {
        return Scenes.crowded();
    }

    @Property(seed = "1", tries = 60)
    void geometryAndBothListingsAgreeWithTheOracleOnEveryRelation(
            @ForAll("points") List<BigDecimal> xs, @ForAll("points") List<BigDecimal> ys) {
        Map<Contact, Integer> seen = new EnumMap<>(Contact.class);
        for (Scene scene : Scenes.everyRelation(xs, ys)) {
            Contact truth = Oracle.contact(scene);
            seen.merge(truth, 1, Integer::sum);
            assertThat(scene.contact()).isEqualTo(truth);
            assertThat(HitTest.CENTER.hits(scene)).isEqualTo(truth == Contact.OVERLAPPING);
            assertThat(HitTest.EDGE.hits(scene)).isEqualTo(truth != Contact.APART);
        }
        // Of the 13 relations on an axis, 9 overlap and 2 touch.
        assertThat(seen).containsEntry(Contact.OVERLAPPING, 2 * 81).containsEntry(Contact.TOUCHING, 2 * (121 - 81));
    }

    @Property(seed = "2")
    void zeroAndNegativeSizesAgreeWithTheOracle(@ForAll("crowded") Scene scene) {
        assertThat(scene.contact())
                .isEqualTo(Oracle.contact(scene))
                .isEqualTo(scene.swapped().contact());
    }

    @Property(seed = "3")
    void thePushEndsAnOverlapAndNoShorterMoveDoes(@ForAll("crowded") Scene scene) {
        assertThat(scene.pushOut().isPresent()).isEqualTo(Oracle.contact(scene) == Contact.OVERLAPPING);
        scene.pushOut().ifPresent(push -> {
            assertThat(afterMoving(scene, push.axis(), push.distance())).isEqualTo(Contact.TOUCHING);
            BigDecimal less = push.distance().multiply(new BigDecimal("0.999"));
            for (Axis axis : Axis.values()) {
                assertThat(afterMoving(scene, axis, less)).isEqualTo(Contact.OVERLAPPING);
                assertThat(afterMoving(scene, axis, less.negate())).isEqualTo(Contact.OVERLAPPING);
            }
        });
    }

    private static Contact afterMoving(Scene scene, Axis axis, BigDecimal distance) {
        return Oracle.contact(scene.with(Which.R1, scene.r1().moved(axis, distance)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.2,0,0.7,1 | 0.9,0,0.5,1 | TOUCHING
            0,0,4,3     | 4,3,6,2     | TOUCHING
            20,0,-10,10 | 12,0,6,10   | OVERLAPPING
            3,3,0,0     | 0,0,6,6     | OVERLAPPING
            12,2,2,8    | 10,4,6,4    | OVERLAPPING
            11,10,4,4   | 10,4,6,4    | APART
            """)
    void knownScenes(String r1, String r2, Contact expected) {
        assertThat(scene(r1, r2).contact()).isEqualTo(expected);
    }

    @Test
    void thePushTakesTheShallowerAxis() {
        assertThat(scene("0,0,10,10", "8,1,10,10").pushOut()).hasValueSatisfying(push -> {
            assertThat(push.axis()).isEqualTo(Axis.X);
            assertThat(push.distance()).isEqualByComparingTo("-2");
        });
    }

    @Test
    void trailingZerosMakeNoDifference() {
        assertThat(Scenes.rect("2.0,100.00,3,4")).isEqualTo(Rect.of(2, 100, 3, 4));
    }
}
