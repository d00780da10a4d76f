package hitboxlab.files;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** A file's text, and the bytes and the encoding that it was read from. */
public final class DecodedFile {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final String text;
    private final Encoding encoding;
    private final byte[] bytes;

    DecodedFile(String text, Encoding encoding, byte[] bytes) {
        this.text = text;
        this.encoding = encoding;
        this.bytes = bytes;
    }

    public String text() {
        return text;
    }

    public Encoding encoding() {
        return encoding;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    /** False if some bytes are not valid in the encoding. The text lacks them, so it must not replace the file. */
    public boolean isWhole() {
        try {
            encoding.charset().newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException invalid) {
            return false;
        }
    }

    /**
     * A new version of the text, as it is to be saved. Unicode is saved as UTF-8, with its mark if it had one. Any
     * other encoding is kept where it can be, because even a wrong guess then gives the file its own bytes back.
     */
    public byte[] bytesToSave(String next) {
        Charset charset = encoding.charset();
        if (!charset.name().startsWith("UTF") && charset.newEncoder().canEncode(next)) {
            return next.getBytes(charset);
        }
        boolean marked = new String(bytes, StandardCharsets.UTF_8).startsWith(BYTE_ORDER_MARK);
        return (marked ? BYTE_ORDER_MARK + next : next).getBytes(StandardCharsets.UTF_8);
    }
}
