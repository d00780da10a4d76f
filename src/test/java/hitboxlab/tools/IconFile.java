package hitboxlab.tools;

import hitboxlab.paint.Appearance;
import hitboxlab.paint.Fonts;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Theme;
import hitboxlab.text.Translator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** The program's icon, in the form that this platform's launcher takes. */
final class IconFile {
    private IconFile() {}

    /** Windows's and macOS's icon files are each a short header in front of a PNG. */
    static Path in(Path folder) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(
                Glyphs.icon(256, new Appearance(Palette.of(Theme.LIGHT), Fonts.load(), Translator.english())),
                "png",
                out);
        byte[] png = out.toByteArray();
        if (Tools.ON_WINDOWS) {
            ByteBuffer ico = ByteBuffer.allocate(22 + png.length)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0});
            return Files.write(
                    folder.resolve("icon.ico"),
                    ico.putInt(png.length).putInt(22).put(png).array());
        } else if (Tools.ON_MAC) {
            ByteBuffer icns = ByteBuffer.allocate(16 + png.length)
                    .put("icns".getBytes(StandardCharsets.US_ASCII))
                    .putInt(16 + png.length);
            return Files.write(
                    folder.resolve("icon.icns"),
                    icns.put("ic08".getBytes(StandardCharsets.US_ASCII))
                            .putInt(8 + png.length)
                            .put(png)
                            .array());
        }
        return Files.write(folder.resolve("icon.png"), png);
    }
}
