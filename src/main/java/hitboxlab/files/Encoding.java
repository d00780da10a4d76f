package hitboxlab.files;

import hitboxlab.text.BadInput;
import hitboxlab.text.Language;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The encoding of a file, from a look at its first bytes. Big5 and GBK cannot always be told apart;
 * when the interface language had to decide, the result is "guessed" and the user should be told.
 */
public record Encoding(Charset charset, boolean guessed) {
    /** Windows's Big5 and the superset of GBK, as Excel writes them. */
    public static final List<String> OFFERED = List.of("UTF-8", "UTF-16LE", "Big5", "GBK", "windows-1252");

    static final int SAMPLE = 1 << 20;

    public static Encoding named(String name) throws BadInput {
        try {
            return new Encoding(Charset.forName(name.strip().equalsIgnoreCase("Big5") ? "MS950" : name.strip()), false);
        } catch (IllegalArgumentException unknown) {
            throw new BadInput("error.encoding.unknown", BadInput.quote(name), String.join(", ", OFFERED));
        }
    }

    public String name() {
        return charset.name().equals("x-windows-950") ? "Big5" : charset.name();
    }

    /** Leaves the stream where it was. */
    public static Encoding of(BufferedInputStream in, Language language) throws IOException {
        in.mark(SAMPLE);
        byte[] sample = in.readNBytes(SAMPLE);
        in.reset();
        return of(sample, language);
    }

    public static Encoding of(byte[] bytes, Language language) {
        if (bytes.length >= 4) {
            int first = ByteBuffer.wrap(bytes).getInt();
            if (first == 0xFFFE0000 || first == 0x0000FEFF) {
                return new Encoding(Charset.forName("UTF-32"), false);
            } else if (first >>> 16 == 0xFFFE || first >>> 16 == 0xFEFF) {
                return new Encoding(StandardCharsets.UTF_16, false);
            } else if (zeros(bytes, 0) != zeros(bytes, 1)) {
                return new Encoding(zeros(bytes, 0) ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE, false);
            }
        }
        if (fits(bytes, StandardCharsets.UTF_8)) {
            return new Encoding(StandardCharsets.UTF_8, false);
        }
        boolean chineseInterface = language == Language.TRADITIONAL || language == Language.SIMPLIFIED;
        List<String> order = WesternText.isLikely(bytes, chineseInterface) ? List.of() : chineseCharsets(language);
        return new Encoding(
                Charset.forName(order.stream()
                        .filter(name -> fits(bytes, Charset.forName(name)))
                        .findFirst()
                        .orElse("windows-1252")
                        .replace("GB2312", "GBK")),
                true);
    }

    /** Whether many of the even or odd bytes are zero, as in UTF-16 with no mark. */
    private static boolean zeros(byte[] bytes, int parity) {
        int pairs = Math.min(bytes.length, 400) / 2;
        return IntStream.range(0, pairs)
                        .filter(pair -> bytes[2 * pair + parity] == 0)
                        .count()
                > pairs / 3;
    }

    /** A character that the end of a sample cuts in two is no fault. */
    private static boolean fits(byte[] bytes, Charset charset) {
        return !charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length + 1), bytes.length < SAMPLE)
                .isError();
    }

    /**
     * The likeliest first. With no Chinese interface to go by, it helps that everyday simplified text keeps to GB2312.
     */
    private static List<String> chineseCharsets(Language language) {
        return switch (language) {
            case TRADITIONAL -> List.of("MS950", "GBK");
            case SIMPLIFIED -> List.of("GBK", "MS950");
            default -> List.of("GB2312", "MS950", "GBK");
        };
    }
}
