package hitboxlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {
    private static final String TABLE = "id,x1,y1,w1,h1,x2,y2,w2,h2\n%s,0,0,4,3,4,0,1,1\n";
    private static final String FUNCTION = """
            function hit(a, b) { // 成功
              return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h; /* 雷射 */
            }
            """;
    private static final String CHINESE_NAMES =
            FUNCTION.replace("a.", "甲.").replace("(a,", "(甲,").replace("成功", "");

    @TempDir
    Path folder;

    private String write(String name, String text, String charset) throws IOException {
        return Files.writeString(folder.resolve(name), text, Charset.forName(charset))
                .toString();
    }

    private static void asksForTheEncoding(Outcome outcome) {
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.errors()).hasLineCount(1).contains("--encoding");
    }

    @ParameterizedTest
    @CsvSource({"雷射,Big5", "雷射,GBK", "Größe,windows-1252", "雷射,UTF-16LE"})
    void aTableThatIsNotUnicodeIsReadOnlyOnceItsEncodingIsNamed(String id, String charset) throws IOException {
        String table = write("a.csv", TABLE.formatted(id), charset);
        asksForTheEncoding(Outcome.of("check", "", table));
        assertThat(Outcome.of("check", "", table, "--encoding", charset).lines().get(1))
                .startsWith(id + ",0,0,4,3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkSettlesIt(String charset) throws IOException {
        String table = write("a.csv", "\uFEFF" + TABLE.formatted("雷射"), charset);
        assertThat(Outcome.of("check", "", table).out()).contains("\n雷射,");
        assertThat(Outcome.of("check", "", table, "--encoding", "GBK").out()).contains("\n雷射,");
    }

    @Test
    void aBadByteFarDownATableCostsItsRow() throws IOException {
        String rows = "plain,0,0,4,3,4,0,1,1\n".repeat(10_000);
        String table = write("a.csv", TABLE.formatted(rows + "雷射"), "Big5");
        Outcome outcome = Outcome.of("check", "", table);
        assertThat(outcome.lines()).hasSize(10_001);
        assertThat(outcome.errors()).contains("line 10002", "--encoding");
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void wordsQuotationMarksStayQuotationMarks() throws IOException {
        String lesson = write(
                "a.lesson",
                "format = 1\n[page]\ntitle = It’s “near”\ntext = Well?\nr1 = 0,0,4,3\nr2 = 4,3,6,2\nquestion = case\n",
                "windows-1252");
        Path page = folder.resolve("a.html");
        Outcome unnamed = Outcome.of("worksheet", "", lesson, "-o", page.toString());
        asksForTheEncoding(unnamed);
        assertThat(unnamed.errors()).contains("line 3", "not UTF-8");
        Outcome.of("worksheet", "", lesson, "-o", page.toString(), "--encoding", "windows-1252");
        assertThat(Files.readString(page)).contains("It’s “near”");
    }

    @Test
    void aSceneKeepsItsTitle() throws IOException {
        String scene = write("a.hitbox", "title = 雷射\nr1 = 0,0,4,3\nr2 = 4,3,6,2\n", "Big5");
        Path picture = folder.resolve("a.svg");
        asksForTheEncoding(Outcome.of("explain", "", scene));
        asksForTheEncoding(Outcome.of("explain", "", scene, "--encoding", "UTF-8"));
        assertThat(Outcome.of("explain", "", scene, "--encoding", "Big5").out()).contains("state = touching");
        Outcome.of("render", "", scene, "--encoding", "Big5", "-o", picture.toString());
        assertThat(Files.readString(picture)).contains("雷射");
    }

    @Test
    void aFunctionIsJudgedIfOnlyItsCommentsAreUnreadable() throws IOException {
        assertThat(Outcome.of("verify", "", write("a.js", FUNCTION, "Big5")).out())
                .startsWith("passed");
        String python = "def hit(a, b):\n    \"\"\"是否碰撞\"\"\"\n    return a.x < b.x + b.w  # 雷射\n";
        assertThat(Outcome.of("verify", "", write("a.py", python, "GBK")).out()).startsWith("failed");
        assertThat(Outcome.of("verify", "", write("b.js", FUNCTION.replace("a.h;", "(a.h;"), "GBK"))
                        .errors())
                .contains("line 2")
                .doesNotContain("--encoding");
    }

    @Test
    void unreadableNamesAndKeysAreNotJudged() throws IOException {
        String names = write("a.js", CHINESE_NAMES, "GBK");
        asksForTheEncoding(Outcome.of("verify", "", names));
        asksForTheEncoding(Outcome.of("verify-move", "", names));
        assertThat(Outcome.of("verify", "", names, "--encoding", "GBK").out()).startsWith("passed");
        String keys = FUNCTION.replace(".w", "[\"宽\"]").replace(".h", "[\"高\"]");
        asksForTheEncoding(Outcome.of("verify", "", write("b.js", keys, "GBK")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Big5", "GBK"})
    void aRepairKeepsTheBytesOfCommentsThatCannotBeRead(String charset) throws IOException {
        String slip = write("a.js", FUNCTION.replace("a.y + a.h", "a.y + a.w"), charset);
        Path repaired = folder.resolve("b.js");
        Outcome.of("verify", "", slip, "--repair", repaired.toString());
        assertThat(repaired).hasBinaryContent(FUNCTION.getBytes(Charset.forName(charset)));
    }

    @Test
    void markUsesTheNamedEncodingOnlyForFilesThatAreNotUnicode() throws IOException {
        write("a.js", FUNCTION, "Big5");
        write("b.js", CHINESE_NAMES, "Big5");
        write("c.js", CHINESE_NAMES, "UTF-8");
        assertThat(Outcome.of("mark", "", folder.toString()).out())
                .contains("a.js,passed", "b.js,unreadable", "--encoding", "c.js,passed");
        assertThat(Outcome.of("mark", "", folder.toString(), "--encoding", "Big5")
                        .out())
                .contains("a.js,passed", "b.js,passed", "c.js,passed");
    }

    @Test
    void aReplacementCharacterThatWasSavedAsUtf8IsText() {
        assertThat(Outcome.of("check", TABLE.formatted("a\uFFFD"), "-").out()).contains("\na\uFFFD,");
    }
}
