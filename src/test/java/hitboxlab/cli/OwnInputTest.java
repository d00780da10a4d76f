package hitboxlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnInputTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render    | -o       | svg  | r1 = 0,0,4,3~r2 = 4,3,6,2
            worksheet | -o       | html | x1,y1,w1,h1,x2,y2,w2,h2~0,0,4,3,4,0,1,1
            check     | -o       | csv  | x1,y1,w1,h1,x2,y2,w2,h2~0,0,4,3,4,0,1,1
            mark      | -o       | csv  | a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.w
            verify    | --repair | js   | a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.w
            """)
    void noCommandReplacesItsInputUnderAnyName(
            String command, String flag, String ending, String lines, @TempDir Path folder) throws IOException {
        String text = lines.replace('~', '\n');
        Path work = Files.createDirectory(folder.resolve("work"));
        Path input = Files.writeString(work.resolve("in." + ending), text);
        Path[] outputs = {
            work.resolve(".").resolve("in." + ending),
            Files.createLink(folder.resolve("hard." + ending), input),
            Files.createSymbolicLink(folder.resolve("symbolic." + ending), input)
        };
        for (Path output : outputs) {
            Outcome outcome = Outcome.of(
                    command, "", (command.equals("mark") ? work : input).toString(), flag, output.toString());
            assertThat(outcome.status()).isEqualTo(2);
            assertThat(outcome.errors()).contains("another name");
            assertThat(input).hasContent(text);
        }
    }
}
