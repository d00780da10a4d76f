package hitboxlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input that is read like clean input, and input that is read as it stands with a warning. */
class DoubtfulInputTest {
    private static final String HEADER = "id,x1,y1,w1,h1,x2,y2,w2,h2";
    private static final String NUMBERS = "0,0,4,3,4,0,1,1";

    private final StringWriter out = new StringWriter();
    private final StringWriter errors = new StringWriter();

    /** A tilde is a line end, an H the clean header and an N a clean row's numbers. */
    private int run(String input, String charset, String... args) {
        String text = input.replace("~", "\n").replaceAll("\\bH\\b", HEADER).replaceAll("\\bN\\b", NUMBERS);
        InputStream in = new ByteArrayInputStream(text.getBytes(Charset.forName(charset)));
        return Cli.run(args, new Console(in, new PrintWriter(out), new PrintWriter(errors)));
    }

    private void succeeds(String command, String input) {
        assertThat(run(input, "UTF-8", command, "-")).as(errors.toString()).isZero();
    }

    private List<String> rows() {
        return out.toString().lines().skip(1).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "題號,x1,y1,寬1,高1,x2,y2,寬2,高2~甲,N",
                "题号,X1,Y1,宽度1,高度1,X2,Y2,宽度2,高度2~甲,N",
                "id,x1 (px),y1 (px),w1 (px),h1 (px),x2 [px],y2（px）,w2 (px),h2 (px)~甲,N",
                "Name,r1.x,r1.y,r1.width,r1.height,r2_x,R2 y,rect2.w,r2.h~甲,N",
                "question,x1,y1,w1,h1,x2,y2,w2,h2~甲,N",
                "name,H~other,甲,N",
                "H,x1 (cm),dx (px)~甲,N,9,9",
                "H,points~甲,N,5",
                "H,label~甲,N,1",
                "topic,H~sum,甲,N",
                "H,note~甲,N,flush",
            })
    void theseReadLikeACleanTable(String table) {
        succeeds("check", table);
        assertThat(rows()).containsExactly("甲," + NUMBERS + ",touching,-2.5,1,2.5,2,false,true");
        assertThat(errors.toString()).isEmpty();
    }

    @Test
    void aColumnOfCentersIsNotTakenForCorners() {
        assertThat(run("x1 (center),y1,w1,h1,x2,y2,w2,h2~N", "UTF-8", "check", "-"))
                .isEqualTo(2);
        assertThat(errors.toString()).contains("lacks x1");
    }

    @Test
    void aBlankHalfOfAMoveIsZero() {
        succeeds("check", "H,dx,dy~a,0,4,2,2,10,0,4,10,30,~b,4,0,2,2,0,10,10,4,,30~c,N,,");
        assertThat(rows().get(0)).endsWith(",true,0.266666667");
        assertThat(rows().get(1)).endsWith(",true,0.266666667");
        assertThat(rows().get(2)).endsWith("true,,");
        assertThat(errors.toString()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total,N", "合計,N", "平均,N", "合　計,N", "总计：,,,4,3,,,1,1", ",TOTAL,,4,3,,,1,1"})
    void aRowOfTotalsIsLeftOutWithANote(String total) {
        succeeds("check", "H~total overlap,N~" + total);
        assertThat(rows()).singleElement().asString().startsWith("total overlap,");
        assertThat(errors.toString()).hasLineCount(1).contains("line 3 is a row of totals");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            H,note~a,0,5,0,4,3,4,0,1,1                | a,0,5,0,4,3,4,0,1,  | line 2 has a number too many
            H,why~b,N,flush~a,0,5,0,4,3,4,0,1,1       | a,0,5,0,4,3,4,0,1,  | line 3 has a number too many
            H,points~b,N,5~c,N,5~a,0,5,0,4,3,4,0,1,1, | a,0,5,0,4,3,4,0,1,  | line 4 has a number too many
            H,dx,dy~a,0,5,0,4,3,4,0,1,1,,             | a,0,5,0,4,3,4,0,1,  | line 2 has a number too many
            H,dx,dy~b,N,,,~a,0,5,0,4,3,4,0,1,1,,      | a,0,5,0,4,3,4,0,1,  | line 3 has a number too many
            id,x1 (px),y1,w1,h1,x2,y2,w2,h2,dx (px/s),dy~a,N,1,1 | a,0,0,4,3, | line 1: the columns have different units
            H~a,1.200,0,100,50,50,0,100,50            | a,1.2,0,100,        | line 2, column x1: "1.200"
            H~b,N~H~a,N                               | a,0,0,4,3,          | line 3 is a second header
            H~b,N~H,dx,dy~a,N,30,0                    | a,0,0,4,3,          | line 3 is a second header. It adds dx
            H~a,10,0,-4,3,7,0,1,1                     | a,10,0,-4,3,        | line 2, column w1: the size -4
            id,x1 (px),y1,w1 (cm),h1,x2,y2,w2,h2~a,N  | a,0,0,4,3,          | line 1: the columns have different units
            """)
    void aDoubtfulRowIsReadAsItStandsAndNamed(String table, String lastRow, String warning) {
        succeeds("check", table);
        assertThat(rows()).last().asString().startsWith(lastRow);
        assertThat(errors.toString()).hasLineCount(1).contains("warning: " + warning);
    }

    @Test
    void aPointAmongOtherFractionsIsNotDoubted() {
        succeeds("check", "H~a,1.200,0.5,4,3,4,0,1,1");
        assertThat(errors.toString()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number = float          | line 3: "number" is not understood, so the line is ignored. Did you mean "numbers"?
            format = 1~tests = edge | line 4: "tests"
            titel = Mine            | Did you mean "title"?
            mode: edge              | Did you mean "test"?
            test edge               | Did you mean "test = edge"?
            test = edge~test=center | line 3: test is given again on line 4
            dx = 30~dy = 0          | line 3: dx and dy are not used
            format = 1~dx, dy = 3,0 | line 4: dx and dy are not used
            """)
    void aLineOfASceneThatDoesNothingIsNamed(String lines, String warning) {
        succeeds("explain", "r1 = 0,0,4,3~r2 = 4,3,6,2~" + lines);
        assertThat(out.toString()).startsWith("r1 = 0, 0, 4, 3\nr2 = 4, 3, 6, 2\nstate = touching\n");
        assertThat(errors.toString()).hasLineCount(1).contains(warning);
    }

    @Test
    void aMoveInPastedTextIsNamed() {
        succeeds("explain", "{x: 0, y: 0, w: 4, h: 3, dx: 30, dy: 0}~{x: 9, y: 0, w: 1, h: 1}");
        assertThat(errors.toString()).contains("line 1: dx and dy are not used");
    }

    @Test
    void commentsTitlesAndKeysOfOnesOwnGetNoWarning() {
        succeeds(
                "explain",
                "# tests = edge~title = dx and dy~r1 = 0,0,4,3 # dx~r2 = 4,3,6,2~text = Do they?~number = 3");
        assertThat(errors.toString()).isEmpty();
    }

    @Test
    void namesThatAreAlreadyR1AndR2NeedNoExplaining() {
        succeeds("verify", "r1.left < r2.right && r2.left < r1.right && r1.top < r2.bottom && r2.top < r1.bottom");
        assertThat(out.toString()).startsWith("passed").doesNotContain("Names");
    }
}
