package hitboxlab.files;

import hitboxlab.lang.parse.LanguageClues;
import hitboxlab.lang.parse.Parser;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Edit;
import hitboxlab.lang.syntax.FaultException;
import hitboxlab.text.BadInput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file's text, and the bytes and the encoding that it was read from. */
public final class DecodedFile {
    /** What the user sees in place of bytes that are not valid. */
    public static final String REPLACEMENT = "\uFFFD";

    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern DOCSTRING = Pattern.compile("(?s)(\"{3}|'{3}).*?\\1");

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

    /** False if some bytes are not valid in the encoding. The text lacks them, so it must not replace the file. */
    public boolean isWhole() {
        return !decoded.contains(EncodedStream.UNREADABLE) && !isBinary();
    }

    boolean isBinary() {
        return decoded.indexOf(0) >= 0;
    }

    public String text() throws BadInput {
        if (!isWhole()) {
            throw refusal(decoded.indexOf(EncodedStream.UNREADABLE));
        }
        return textWithGaps();
    }

    /** Files that were joined have marks inside them. With gaps those stay, so that places in the text match the bytes. */
    public String textWithGaps() {
        return isWhole()
                ? decoded.replace(BYTE_ORDER_MARK, "")
                : decoded.replace(EncodedStream.UNREADABLE, REPLACEMENT);
    }

    /** Comments may have gaps. Names and strings may not, because two that differ could come out the same. */
    public String code(Optional<CodeLanguage> language) throws BadInput {
        String code = textWithGaps();
        if (!isWhole()) {
            int gap = gapOutsideComments(
                    code, language.orElseGet(() -> LanguageClues.bestFor(code).get(0)));
            if (gap >= 0) {
                throw refusal(gap);
            }
        }
        return code;
    }

    private static int gapOutsideComments(String code, CodeLanguage language) {
        try {
            return DOCSTRING
                    .matcher(Parser.parse(code, language).withoutComments())
                    .replaceAll(docstring -> " ".repeat(docstring.group().length()))
                    .indexOf(REPLACEMENT);
        } catch (FaultException halt) {
            // The parser stops at a gap, or at the quote of a string that a gap has spoiled. Any other stop is the
            // code's own fault, which the checker names.
            int at = Math.min(halt.fault().at().start(), code.length());
            String rest = code.substring(at).lines().findFirst().orElse("");
            boolean quoted = rest.startsWith("\"") || rest.startsWith("'");
            return rest.startsWith(REPLACEMENT) || (quoted && rest.contains(REPLACEMENT)) ? at : -1;
        }
    }

    private BadInput refusal(int index) {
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

    /** The file with one edit. Bytes that could not be read stay as they are, unless the edit would touch them. */
    public byte[] bytesWith(Edit edit) throws BadInput {
        String text = textWithGaps();
        if (isWhole()) {
            return bytesToSave(edit.appliedTo(text));
        }
        if (edit.text().contains(REPLACEMENT)
                || text.substring(edit.start(), edit.end()).contains(REPLACEMENT)
                || !charset.equals(StandardCharsets.UTF_8)) {
            throw refusal(decoded.indexOf(EncodedStream.UNREADABLE));
        }
        ByteArrayOutputStream edited = new ByteArrayOutputStream();
        int end = bytesBefore(edit.end());
        edited.write(bytes, 0, bytesBefore(edit.start()));
        edited.writeBytes(edit.text().getBytes(charset));
        edited.write(bytes, end, bytes.length - end);
        return edited.toByteArray();
    }

    private int bytesBefore(int index) {
        ByteBuffer in = ByteBuffer.wrap(bytes).position(markLength);
        EncodedStream.decoder(charset).decode(in, CharBuffer.allocate(index), true);
        return in.position();
    }
}
