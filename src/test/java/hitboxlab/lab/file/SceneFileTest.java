package hitboxlab.lab.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitboxlab.Scenes;
import hitboxlab.files.DecodedFile;
import hitboxlab.files.EncodingChoice;
import hitboxlab.files.Encodings;
import hitboxlab.files.TextFile;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.steps.HitTest;
import hitboxlab.text.BadInput;
import hitboxlab.text.Translator;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFileTest {
    private static final Path RELEASED = Path.of("src/test/resources/format-1/scene.hitbox");

    @TempDir
    Path folder;

    /** The file is released: it must open, whole, in every later version. */
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "Big5", "GBK"})
    void formatOneOpensHoweverItWasSaved(String charset) throws Exception {
        Path file = Files.writeString(
                folder.resolve("a.hitbox"),
                Files.readString(RELEASED).replace("\n", "  \r\n\r\n").replace("r1", " R1"),
                Charset.forName(charset));
        Charset clicked = EncodingChoice.allFor(file).stream()
                .map(EncodingChoice::charset)
                .filter(offered -> Encodings.name(offered).equals(charset))
                .findFirst()
                .orElse(null);
        SceneFile read = SceneFile.parse(TextFile.read(file, clicked).text());
        assertThat(read)
                .isEqualTo(new SceneFile(
                        Scenes.scene("0,0,4,3", "4,3,6.5,-2"), "角對角 = corner # 1", HitTest.EDGE, NumberKind.FLOAT));
        assertThat(read.text()).isEqualTo(Files.readString(RELEASED));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void savingChangesOnlyTheValuesThatChanged(String lineEnd) throws BadInput {
        String earlier = "# Monday~r2 = 5 6 7 8 // crate~~R1：１,5; 2; 3; 4   # hero~color = red".replace("~", lineEnd);
        SceneFile read = SceneFile.parse(earlier);
        SceneFile edited = new SceneFile(Scenes.scene("9,2,3,4", "5,6,7,8"), "", HitTest.EDGE, NumberKind.EXACT);
        assertThat(read.textOver(earlier, read)).isEqualTo(earlier);
        assertThat(edited.textOver(earlier, read))
                .isEqualTo("# Monday~r2 = 5 6 7 8 // crate~~R1：9, 2, 3, 4   # hero~color = red~test = edge~"
                        .replace("~", lineEnd));
    }

    @Test
    void aFileWhoseEncodingWasNamedWronglyGetsItsOwnBytesBack() throws BadInput {
        byte[] big5 = "# 角落\nr1 = 0,0,4,3\nr2 = 4,3,6,2\n".getBytes(Charset.forName("Big5"));
        DecodedFile asGbk = TextFile.read(new ByteArrayInputStream(big5), "a", Charset.forName("GBK"));
        assertThat(asGbk.text()).doesNotContain("角落");
        assertThat(asGbk.bytesToSave(asGbk.text())).isEqualTo(big5);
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

    @Test
    void aByteOrderMarkIsKept() throws BadInput {
        byte[] marked = "\uFEFFr1 = 0,0,4,3".getBytes(StandardCharsets.UTF_8);
        DecodedFile read = TextFile.read(new ByteArrayInputStream(marked), "a", null);
        assertThat(read.bytesToSave(read.text())).isEqualTo(marked);
    }
}
