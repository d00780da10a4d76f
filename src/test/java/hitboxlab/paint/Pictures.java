package hitboxlab.paint;

import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.paint.BoardLayout;
import hitboxlab.lab.paint.BoardPicture;
import hitboxlab.lab.paint.StagePainter;
import hitboxlab.text.Translator;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.apache.batik.ext.awt.g2d.DefaultGraphics2D;
import org.apache.batik.ext.awt.g2d.GraphicContext;

/** Runs a painter with no screen. */
public final class Pictures {
    public static final Appearance LOOK = new Appearance(Palette.of(Theme.LIGHT), Fonts.load(), Translator.english());

    private Pictures() {}

    /** Each piece of text that the painter writes. */
    public static List<String> textOf(Consumer<Pen> painter) {
        List<String> texts = new ArrayList<>();
        painter.accept(new Pen(
                new DefaultGraphics2D(false) {
                    {
                        gc = new GraphicContext();
                    }

                    @Override
                    public Graphics create() {
                        return this;
                    }

                    @Override
                    public void drawString(String text, float x, float y) {
                        texts.add(text);
                    }
                },
                LOOK));
        return texts;
    }

    /** The board, fitted to one scene. */
    public static void board(Pen pen, Box area, Scene scene, Marks marks) {
        BoardPicture.paint(pen, area, MoveHistory.startingAt(scene), marks, List.of(), StagePainter.Backdrop.NONE);
    }

    /** The stage and both plots, seen through a given view. */
    public static void board(Pen pen, BoardLayout layout, MoveHistory moves, Viewport view, Marks marks) {
        new BoardPicture(moves.scene(), moves, view, marks, OptionalInt.empty())
                .paint(pen, layout, StagePainter.Backdrop.NONE);
    }

    public static BufferedImage of(Box area, Consumer<Pen> painter) {
        BufferedImage image = new BufferedImage((int) area.width(), (int) area.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        painter.accept(new Pen(g, LOOK));
        g.dispose();
        return image;
    }
}
