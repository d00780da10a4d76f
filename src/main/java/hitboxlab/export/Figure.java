package hitboxlab.export;

import hitboxlab.code.HitTest;
import hitboxlab.files.SceneFile;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Highlight;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.ThreeCases;
import hitboxlab.lab.model.Verdict;
import hitboxlab.lab.paint.CasesPainter;
import hitboxlab.lab.paint.StagePainter;
import hitboxlab.lab.paint.VerdictPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A diagram for a slide or a handout: one scene, or the strip of its three cases. The stage's painters draw it. */
public record Figure(Appearance appearance, SceneFile subject, boolean strip, int width, int height) {
    public static final int LARGEST_SIDE = 8_192;

    public static Figure standard(Appearance appearance, SceneFile subject, boolean strip) {
        return strip
                ? new Figure(appearance, subject, true, 2000, 750)
                : new Figure(appearance, subject, false, 1600, 900);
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
        double scale = Math.min(width / (strip ? 1000.0 : 800), height / (strip ? 375.0 : 450));
        g.scale(scale, scale);
        Pen pen = new Pen(g, appearance);
        // A very long, thin picture is drawn only in part, because a grid along all of it could take minutes.
        Box area = new Box(0, 0, Math.min(4000, width / scale), Math.min(4000, height / scale)).grown(-10);
        Scene scene = subject.scene();
        Box heading = new Box(
                area.x(), area.y(), area.width(), strip && subject.title().isEmpty() ? 0 : 34);
        String title = subject.title().replaceAll("[\\p{Cntrl}\uFFFE\uFFFF]", " ");
        pen.text(
                pen.fitted(title, TextStyle.TITLE, area.width() - (strip ? 0 : 320)),
                heading.x(),
                heading.centerY(),
                TextStyle.TITLE,
                pen.colors().ink());
        Box picture = area.inset(0, heading.height(), 0, 22);
        if (strip) {
            CasesPainter.paint(pen, picture, ThreeCases.of(scene));
            footers(pen, new Box(area.x(), picture.bottom(), area.width() / Contact.values().length, 22));
            return;
        }
        VerdictPainter.word(
                pen,
                heading.inset(0, 0, 150, 0),
                scene.contact(),
                scene.contact().word(),
                1);
        VerdictPainter.results(pen, heading, Verdict.of(scene));
        Marks marks = Marks.of(subject.test(), Highlight.NONE);
        StagePainter.paint(
                pen, picture, scene, Viewport.showing(List.of(scene), StagePainter.room(picture, marks)), marks);
        String numbers = pen.say(
                "figure.numbers",
                numbers(scene.r1()),
                numbers(scene.r2()),
                scene.along(Axis.X).comparison(),
                scene.along(Axis.Y).comparison());
        pen.text(
                pen.fitted(numbers, TextStyle.BODY, area.width()),
                area.x(),
                area.bottom() - 8,
                TextStyle.BODY,
                pen.colors().ink());
    }

    private void footers(Pen pen, Box first) {
        ThreeCases.of(subject.scene()).scenes().forEach((contact, scene) -> {
            Verdict verdict = Verdict.of(scene);
            String text = pen.say(
                    "figure.tests",
                    HitTest.CENTER.title(),
                    verdict.centerHit(),
                    HitTest.EDGE.title(),
                    verdict.edgeHit());
            pen.textIn(
                    text,
                    first.moved(first.width() * List.of(Contact.values()).indexOf(contact), 0),
                    TextStyle.SMALL,
                    pen.colors().ink());
        });
    }

    private static String numbers(Rect rect) {
        return rect.numbers().stream().map(Decimals::brief).collect(Collectors.joining(", "));
    }
}
