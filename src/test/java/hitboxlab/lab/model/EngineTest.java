package hitboxlab.lab.model;

import static hitboxlab.Scenes.scene;
import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTest {
    @Test
    void everyRecordedCellFollowsFromTheRules() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/engine-verdicts.csv"));
        assertThat(lines.get(0))
                .endsWith(Engine.COMPARED.stream().map(Message::slug).collect(Collectors.joining(",")));
        assertThat(lines).hasSizeGreaterThan(300);
        for (String line : lines.subList(1, lines.size())) {
            List<String> cells = List.of(line.split(",", -1));
            Scene scene = scene(String.join(",", cells.subList(1, 5)), String.join(",", cells.subList(5, 9)));
            List<String> answers = new ArrayList<>();
            Stream.of(HitTest.values())
                    .forEach(test -> answers.add(String.valueOf(
                            test.listing().run(scene, NumberKind.DOUBLE).hit())));
            Engine.COMPARED.stream()
                    .forEach(engine -> answers.add(
                            engine.answer(scene).map(String::valueOf).orElse("")));
            assertThat(answers).as(cells.get(0)).isEqualTo(cells.subList(9, cells.size()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DYN4J  | 0,0,6,4          | 6,1,3,5          | touching
            PYGAME | 0.5,0,6,4        | 6,0,3,4          | int
            LIBGDX | 16777216,0,1,10  | 16777216,0,1,10  | float
            JAVAFX | 0.1,0,0.2,1      | 0.3,0,1,1        | double
            PIXI   | 5,5,0,0          | 0,0,10,10        | empty
            GODOT3 | 20,0,-10,10      | 12,0,6,10        | flip
            JAVAFX | 20,0,-10,10      | 12,0,6,10        | throws
            SDL2   | 0.5,0,6,4        | 6,0,3,4          | whole
            """)
    void aDepartureNamesItsCause(Engine engine, String r1, String r2, String why) {
        assertThat(engine.whyItDiffers(scene(r1, r2))).contains(Message.of("engine.why." + why));
    }
}
