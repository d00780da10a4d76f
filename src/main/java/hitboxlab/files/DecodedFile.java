package hitboxlab.files;

import hitboxlab.text.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A file's text, and the bytes and the encoding that it was read from. */
public final class DecodedFile {
    /** What the user sees in place of bytes that are not valid. */
    public static final String REPLACEMENT = "\uFFFD";

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String name;
    private final byte[] bytes;
    private final Charset charset;
    private final int markLength;
    private final String decoded;

    public DecodedFile(String name, byte[] bytes, @Nullable Charset named) {
        this.name = name;
        this.bytes = bytes;
        try {
            EncodedStream stream = EncodedStream.of(new ByteArrayInputStream(bytes), named);
            StringWriter text = new StringWriter();
            stream.reader().transferTo(text);
            charset = stream.charset();
            markLength = stream.markLength();
            decoded = text.toString();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public Charset charset() {
        return charset;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** A file is whole if all its bytes are valid in the encoding. The text of any other lacks some, so it must not replace the file. */
    public boolean isWhole() {
        return !decoded.contains(EncodedStream.UNREADABLE) && !isBinary();
    }

    boolean isBinary() {
        return decoded.indexOf(0) >= 0;
    }

    public String text() throws BadInput {
        if (!isWhole()) {
            throw refusal();
        }
        return textWithGaps();
    }

    /** Files that were joined have marks inside them. With gaps those stay, so that places in the text match the bytes. */
    public String textWithGaps() {
        return isWhole()
                ? decoded.replace(BYTE_ORDER_MARK, "")
                : decoded.replace(EncodedStream.UNREADABLE, REPLACEMENT);
    }

    /** The refusal of a file that is not whole names the line of its first gap. */
    public BadInput refusal() {
        return refusal(decoded.indexOf(EncodedStream.UNREADABLE));
    }

    public BadInput refusal(int index) {
        return isBinary()
                ? new BadInput("error.file.binary", name)
                : EncodedStream.refusal(name, charset, decoded, index);
    }

    /**
     * A new version of the text, as it is to be saved. Unicode is saved as UTF-8, with its mark if it had one. Any
     * other encoding is kept if it can hold the text.
     */
    public byte[] bytesToSave(String next) {
        if (!charset.name().startsWith("UTF")
                && charset.canEncode()
                && charset.newEncoder().canEncode(next)) {
            return next.getBytes(charset);
        }
        boolean marked = markLength > 0 && charset.equals(StandardCharsets.UTF_8);
        return (marked ? BYTE_ORDER_MARK + next : next).getBytes(StandardCharsets.UTF_8);
    }

    /** How many of the file's bytes come before an index in the text with gaps. */
    public int bytesBefore(int index) {
        ByteBuffer in = ByteBuffer.wrap(bytes).position(markLength);
        EncodedStream.decoder(charset).decode(in, CharBuffer.allocate(index), true);
        return in.position();
    }
}
