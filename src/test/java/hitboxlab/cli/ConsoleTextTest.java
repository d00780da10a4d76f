package hitboxlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleTextTest {
    private static final String TABLE = "id,x1,y1,w1,h1,x2,y2,w2,h2\n第一题,0,0,4,4,4,0,4,4\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "Windows 11, sun.stdout.encoding, ms936, GBK, x-mswin-936",
        "Windows 11, stdout.encoding, ms950, MS950, x-windows-950",
        "Windows 11, stdout.encoding, cp437, Cp1252, IBM437",
        "Windows 11, stdout.encoding, GBK, GBK, UTF-8",
        "Windows 11, sun.stderr.encoding, cp437, Cp1252, UTF-8",
        "Windows 11, stdout.encoding, cp0, Cp1252, UTF-8",
        "Linux, sun.stdout.encoding, US-ASCII, ANSI_X3.4-1968, UTF-8"
    })
    void onlyAWindowsConsoleGetsItsCodePage(
            String os, String property, String value, String nativeEncoding, Charset expected) {
        Properties system = new Properties();
        system.putAll(Map.of("os.name", os, property, value, "native.encoding", nativeEncoding));
        assertThat(StandardStreams.charset("stdout", system)).isEqualTo(expected);
    }

    @Test
    void aClosedPipeIsNoticed() {
        PrintStream closed = new PrintStream(new ByteArrayOutputStream());
        closed.close();
        PrintStream own = System.out;
        System.setOut(closed);
        PrintWriter out = StandardStreams.out();
        System.setOut(own);
        out.print("row");
        assertThat(out.checkError()).isTrue();
    }

    @Test
    void aKeyForASpreadsheetIsThePrintedOneWithAByteOrderMark() throws IOException {
        Path key = folder.resolve("key.csv");
        assertThat(Outcome.of("check", TABLE, "-", "-o", key.toString())).isEqualTo(new Outcome(0, "", ""));
        assertThat(Files.readString(key))
                .isEqualTo("\uFEFF" + Outcome.of("check", TABLE, "-").out())
                .contains("第一题");
    }

    @Test
    void aKeyNeverReplacesItsTableOrAFileOfAnotherKind() throws IOException {
        Path table = Files.writeString(folder.resolve("table.csv"), TABLE);
        Path code = Files.writeString(folder.resolve("hit.js"), "mine");
        assertThat(Outcome.of("check", "", table.toString(), "-o", table.toString())
                        .errors())
                .contains("another name");
        assertThat(Outcome.of("check", "", table.toString(), "-o", code.toString())
                        .errors())
                .contains("must end in .csv");
        assertThat(Files.readString(table)).isEqualTo(TABLE);
        assertThat(code).hasContent("mine");
    }
}
