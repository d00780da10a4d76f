package hitboxlab.export;

import hitboxlab.lab.file.SceneFile;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Painting;
import hitboxlab.paint.Pen;
import hitboxlab.steps.Highlight;
import hitboxlab.text.BadInput;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A painting at a size in pixels, for a slide or a handout. It is laid out as if it were at least as large as its frame. */
public record Figure(Appearance appearance, Painting painting, Frame frame, int width, int height) {
    public static final int LARGEST_SIDE = 8_192;

    /** In the painters' pixels. */
    public record Frame(double width, double height) {
        static final Frame SCENE = new Frame(800, 450);
        static final Frame STRIP = new Frame(840, 315);
    }

    public static Figure of(Appearance appearance, Painting painting) {
        return new Figure(appearance, painting, Frame.SCENE, 1600, 900);
    }

    /** One scene with the marks of its test, or the strip of its three cases. */
    public static Figure standard(Appearance appearance, SceneFile subject, boolean strip) {
        return strip
                ? new Figure(appearance, new StripPicture(subject), Frame.STRIP, 2000, 750)
                : of(
                        appearance,
                        new ScenePicture(
                                subject.title(),
                                MoveHistory.startingAt(subject.scene()),
                                Marks.of(subject.test(), Highlight.NONE)));
    }

    public Figure sized(int otherWidth, int otherHeight) {
        return new Figure(appearance, painting, frame, otherWidth, otherHeight);
    }

    /** The file's ending picks the format. */
    public byte[] bytesFor(Path file) throws BadInput {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".svg")) {
            return Svg.of(this);
        } else if (!name.endsWith(".png")) {
            throw new BadInput("error.picture.ending", BadInput.quote(String.valueOf(file.getFileName())));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image(), "png", out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        } catch (OutOfMemoryError tooLarge) {
            throw new BadInput("error.picture.memory", width, height);
        }
        return bytes.toByteArray();
    }

    /** For a web page. Its ids begin with the prefix, so that they differ from those of the page's other pictures. */
    public String inlineSvg(String idPrefix) {
        return Svg.inline(this, idPrefix);
    }

    public BufferedImage image() {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D g = image.createGraphics();
        paint(g);
        g.dispose();
        return image;
    }

    void paint(Graphics2D g) {
        g.setColor(appearance.colors().card());
        g.fillRect(0, 0, width, height);
        double scale = Math.min(width / frame.width, height / frame.height);
        g.scale(scale, scale);
        // A very long, thin picture is drawn only in part, because a grid along all of it could take minutes.
        painting.paint(
                new Pen(g, appearance),
                new Box(0, 0, Math.min(4000, width / scale), Math.min(4000, height / scale)).grown(-10));
    }
}
