package hitboxlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Contact;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Theme;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class CheckAndRenderTest {
    private static final String HEADER = "id,x1,y1,w1,h1,x2,y2,w2,h2";
    private static final String KEY =
            HEADER + ",state,vx,vy,combinedHalfWidths,combinedHalfHeights,centerTest,edgeTest";

    private final StringWriter out = new StringWriter();
    private final StringWriter errors = new StringWriter();

    @TempDir
    Path folder;

    private int run(String input, String charset, String... args) {
        InputStream in = new ByteArrayInputStream(input.getBytes(Charset.forName(charset)));
        return Cli.run(args, new Console(in, new PrintWriter(out), new PrintWriter(errors)));
    }

    private int check(String table) {
        return run(table, "UTF-8", "check", "-");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            UTF-8  | id,x1,y1,w1,h1,x2,y2,w2,h2~角落,0.5,0,4,3,4.5,3,6,2
            UTF-8  | \uFEFFWeek 3, "hard"~~ID ; X1;Y1;Width1;Height1;x2;y2;w2;h2;note~;;;;~ 角落 ;0,5;0;4;3;4,5;3;6;2;"a~b"~
            UTF-16 | h2>w2>y2>x2>h1>w1>y1>x1>id~2>6>3>4,5>3>4>0>0,5>角落
            Big5   | id,x1,y1,w1,h1,x2,y2,w2,h2~角落,0.5,0,4,3,4.5,3,6,2
            GBK    | id,x1,y1,w1,h1,x2,y2,w2,h2~角落,"0,5",0,4,3,４.５,3,6,2
            """)
    void tablesAsPeopleSaveThemReadLikeCleanOnes(String charset, String table) {
        assertThat(run(table.replace("~", "\r\n").replace('>', '\t'), charset, "check", "-", "--encoding", charset))
                .as(errors.toString())
                .isZero();
        assertThat(out).hasToString(KEY + "\n角落,0.5,0,4,3,4.5,3,6,2,touching,-5,-2.5,5,2.5,false,true\n");
        assertThat(errors.toString()).isEmpty();
    }

    @Test
    void eachBadRowIsNamedAndTheOthersArePrinted() {
        String good = ",0,0,1,1,5,5,1,1\n";
        assertThat(check(HEADER + "\na,0,0,1,x,5,5,1,1\n\"open" + good + good + "z".repeat(100_001)
                        + "\nb,0,5,0,1,1,5,5,1,1\nc,\"1,234\",0,1,1,5,5,1,1\n\"=1+1\"" + good))
                .isEqualTo(2);
        assertThat(out.toString().lines().skip(1).map(line -> line.split(",", -1)[0]))
                .containsExactly("3", "'=1+1");
        assertThat(errors.toString())
                .hasLineCount(5)
                .contains(
                        "line 2, column h1: \"x\"",
                        "line 3, column 1: a quote",
                        "line 5, column 1",
                        "100000",
                        "line 6, column 10",
                        "line 7, column x1: \"1,234\" is ambiguous");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,200", "1.200"})
    void aNumberThatNothingSettlesIsNotGuessed(String number) {
        assertThat(check(HEADER.replace(',', ';') + "\n1.1;" + number + ";0;1;1;5;5;1;1\n"))
                .isEqualTo(2);
        assertThat(errors.toString()).contains("ambiguous");
    }

    @Test
    void aSecondHeaderSetsTheOrderAndStrayQuotesSwallowNoRow() {
        check(HEADER + "\nid,x1,y1,x2,y2,w1,h1,w2,h2\n\"a,0,0,5,5,1,1,1,1\nb,0,0,5,5,1,1,1,1\n5\",0,0,5,5,1,1,1,1\n");
        assertThat(out.toString()).hasLineCount(3).contains("b,0,0,1,1,5,5,1,1,apart");
    }

    @Test
    void movesAndEnginesAddTheirColumns() {
        assertThat(run("x1,y1,w1,h1,x2,y2,w2,h2,dx,dy\n0,4,2,2,10,0,4,10.5,30,0", "UTF-8", "check", "-", "--engines"))
                .isZero();
        assertThat(out.toString())
                .startsWith(KEY + ",sweptHit,sweptTime,awt-rectangle,")
                .contains("false,false,true,0.266666667,,false,");
    }

    @Test
    void aMissingColumnIsNamed() {
        assertThat(check("x1,y1,w1,x2,y2,w2,h2\n")).isEqualTo(2);
        assertThat(errors.toString()).contains("lacks h1");
    }

    @Test
    void anSvgIsShapesAndTextAndATitleStaysText() throws Exception {
        Path file = folder.resolve("a.svg");
        assertThat(run(
                        "title = <script>&\1\nr1 = 0,0,4,3\nr2 = 4,1,6,2",
                        "UTF-8",
                        "render",
                        "-",
                        "-o",
                        file.toString()))
                .as(errors.toString())
                .isZero();
        Document svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
        assertThat(svg.getDocumentElement().getTextContent()).contains("<script>&", "Touching", "vx = -5");
        assertThat(svg.getElementsByTagName("image").getLength()
                        + svg.getElementsByTagName("script").getLength())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "9, center, false, 0",
        "3, center, false, 0",
        "4, center, false, 1",
        "9, center, true, 1",
        "9, edge, true, 3"
    })
    void theEdgeTestIsNamedOnlyIfItIsChosenOrDisagrees(int x, String test, boolean strip, int times)
            throws IOException {
        Path file = folder.resolve("a.svg");
        String scene = "r1 = 0,0,4,3\nr2 = " + x + ",1,6,2\ntest = " + test;
        assertThat(run(scene, "UTF-8", "render", "-", "--strip=" + strip, "-o", file.toString()))
                .isZero();
        String svg = Files.readString(file);
        assertThat(Pattern.compile("[Ee]dge test").matcher(svg).results()).hasSize(times);
        assertThat(svg).doesNotContain("depth", "push", "moves");
    }

    @Test
    void aPngHasTheSizeAskedForAndAStripHasAllThreeCases() throws IOException {
        Path file = folder.resolve("a.png");
        assertThat(run("", "UTF-8", "render", "--strip", "--size", "1200x500", "-o", file.toString()))
                .isZero();
        BufferedImage image = ImageIO.read(file.toFile());
        Set<Integer> colors = Arrays.stream(image.getRGB(0, 0, 1200, 500, null, 0, 1200))
                .boxed()
                .collect(Collectors.toSet());
        assertThat(image.getWidth()).isEqualTo(1200);
        assertThat(colors)
                .containsAll(Stream.of(Contact.values())
                        .map(contact -> Palette.of(Theme.LIGHT).of(contact).getRGB())
                        .toList());
        assertThat(run("", "UTF-8", "render", "--size", "8193x10", "-o", file.toString()))
                .isEqualTo(2);
        assertThat(errors.toString()).contains("8192");
    }
}
