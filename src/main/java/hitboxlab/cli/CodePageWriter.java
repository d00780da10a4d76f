package hitboxlab.cli;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes text in a code page. A sign that the page lacks is spelled in ASCII, and any other character as its number. */
final class CodePageWriter extends FilterWriter {
    private static final Map<Integer, String> SPELLINGS = Map.ofEntries(
            Map.entry((int) '→', "->"),
            Map.entry((int) '←', "<-"),
            Map.entry((int) '…', "..."),
            Map.entry((int) '×', "x"),
            Map.entry((int) '±', "+/-"),
            Map.entry((int) '−', "-"),
            Map.entry((int) '–', "-"),
            Map.entry((int) '—', "-"),
            Map.entry((int) '\u00a0', " "));

    private final PrintStream stream;
    private final CharsetEncoder encoder;

    CodePageWriter(PrintStream stream, Charset charset) {
        super(new OutputStreamWriter(stream, charset));
        this.stream = stream;
        encoder = charset.newEncoder();
    }

    @Override
    public void write(String text, int start, int length) throws IOException {
        String part = text.substring(start, start + length);
        out.write(
                encoder.charset().equals(StandardCharsets.UTF_8)
                        ? part
                        : part.codePoints().mapToObj(this::spelled).collect(Collectors.joining()));
    }

    @Override
    public void write(char[] text, int start, int length) throws IOException {
        write(new String(text, start, length));
    }

    @Override
    public void write(int letter) throws IOException {
        write(String.valueOf((char) letter));
    }

    /** A PrintStream keeps its failures to itself, and a closed pipe or a full disk must be noticed. */
    @Override
    public void flush() throws IOException {
        out.flush();
        if (stream.checkError()) {
            throw new IOException();
        }
    }

    private String spelled(int codePoint) {
        String letter = Character.toString(codePoint);
        return encoder.canEncode(letter)
                ? letter
                : SPELLINGS.getOrDefault(codePoint, String.format(Locale.ROOT, "<U+%04X>", codePoint));
    }
}
