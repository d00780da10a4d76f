package hitboxlab.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitboxlab.Scenes;
import hitboxlab.lab.HitTest;
import hitboxlab.listing.NumberKind;
import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import hitboxlab.text.Translator;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneFileTest {
    private static final Path RELEASED = Path.of("src/test/resources/format-1/scene.hitbox");

    @TempDir
    Path folder;

    /** The file is released: it must open, whole, in every later version. */
    @ParameterizedTest
    @CsvSource({"UTF-8,ENGLISH", "UTF-16,ENGLISH", "UTF-16LE,ENGLISH", "Big5,TRADITIONAL", "GBK,SIMPLIFIED"})
    void formatOneOpensHoweverItWasSaved(String charset, Language language) throws Exception {
        Path file = Files.writeString(
                folder.resolve("a.hitbox"),
                Files.readString(RELEASED).replace("\n", "  \r\n\r\n").replace("r1", " R1"),
                Charset.forName(charset));
        SceneFile read = SceneFile.parse(
                TextFile.read(TextFile.open(file), "a", language, null).text());
        assertThat(read)
                .isEqualTo(new SceneFile(
                        Scenes.scene("0,0,4,3", "4,3,6.5,-2"), "角對角 = corner # 1", HitTest.EDGE, NumberKind.FLOAT));
        assertThat(read.text()).isEqualTo(Files.readString(RELEASED));
    }

    @Test
    void savingKeepsLinesThatItDoesNotKnow() throws BadInput {
        String earlier = "# from Monday\nr1 = 1,5; 2; 3; 4\nr2 = 5 6 7 8\ncolor = red\n";
        assertThat(SceneFile.parse(earlier).textOver(earlier))
                .containsOnlyOnce("r1 = ")
                .contains("r1 = 1.5, 2, 3, 4", "# from Monday", "color = red");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            format = 2~r1 = new            | has format 2
            r1 = 1,2,3,4                   | no line "r2
            r1 = 1,2,3,4~~r2 = 1,2,x,4     | line 3, r2: "x" is not a number
            r1=1,2,3,4~r2=1,2,3,4~r1=0,0,1,1 | r1 twice
            """)
    void aBadFileNamesTheCause(String text, String cause) {
        assertThatThrownBy(() -> SceneFile.parse(text.replace('~', '\n')))
                .isInstanceOfSatisfying(
                        BadInput.class,
                        bad -> assertThat(Translator.english().say(bad.reason()))
                                .contains(cause));
    }

    @Test
    void aFailedSaveNamesTheCauseAndLeavesNothingBehind() {
        assertThatThrownBy(() -> TextFile.save(folder.resolve("gone").resolve("a.hitbox"), new byte[1]))
                .hasMessage("error.file.missing");
        assertThatThrownBy(() -> TextFile.save(folder, new byte[1])).hasMessage("error.file.folder");
        assertThat(folder).isEmptyDirectory();
    }
}
