package hitboxlab.files;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Reads and writes small text files. */
public final class TextFile {
    private TextFile() {}

    /** Readers see the old file or the new one, never a part: the bytes go to a neighbor that then takes its name. */
    public static void writeAtomically(Path file, byte[] bytes) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path part = target.resolveSibling(".hitbox-" + java.util.UUID.randomUUID() + ".part");
        try {
            Files.write(part, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    /** UTF-8, or UTF-16 where a byte order mark says so. */
    static String decode(byte[] bytes) throws CharacterCodingException {
        boolean utf16 = bytes.length >= 2 && bytes[0] + bytes[1] == -3 && bytes[0] < 0 && bytes[1] < 0;
        String text = (utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                .newDecoder()
                .decode(java.nio.ByteBuffer.wrap(bytes))
                .toString();
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
