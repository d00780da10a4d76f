package hitboxlab.files;

import hitboxlab.text.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Bytes and their encoding: the one that a byte order mark gives, or else the one that was named, or else UTF-8. */
public record EncodedStream(InputStream afterMark, Charset charset, int markLength) {
    /** Stands for bytes that are not valid. Unlike U+FFFD it is no character, so no text has one of its own. */
    public static final String UNREADABLE = "\uFFFF";

    public static EncodedStream of(InputStream in, @Nullable Charset named) throws IOException {
        BOMInputStream bytes = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        ByteOrderMark mark = bytes.getBOM();
        return mark == null
                ? new EncodedStream(bytes, Objects.requireNonNullElse(named, StandardCharsets.UTF_8), 0)
                : new EncodedStream(bytes, Charset.forName(mark.getCharsetName()), mark.length());
    }

    public Reader reader() {
        return new InputStreamReader(afterMark, decoder(charset));
    }

    static CharsetDecoder decoder(Charset charset) {
        return charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(UNREADABLE);
    }

    /** The refusal of a file whose text is unreadable at this index. */
    public static BadInput refusal(String name, Charset charset, String text, int index) {
        long line = text.substring(0, index + 1).lines().count();
        return new BadInput("error.encoding", name, line, Encodings.name(charset));
    }
}
