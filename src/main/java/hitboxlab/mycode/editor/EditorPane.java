package hitboxlab.mycode.editor;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.lab.model.ListingLine;
import hitboxlab.lab.paint.ListingPainter;
import hitboxlab.mycode.model.CodePlace;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import java.awt.Color;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JViewport;
import org.fife.ui.rtextarea.RTextScrollPane;

/** An editor with line numbers on its left and a value for each line on its right. Long lines scroll between the two. */
public final class EditorPane extends RTextScrollPane {
    private static final int NARROWEST_MARGIN = 58;
    private static final int WIDEST_MARGIN = 130;
    private static final int ROOM_BESIDE = 60;

    private final Appearance appearance;
    private final CodeEditor editor;
    private final Margin margin;
    private List<ListingLine> lines = List.of();
    private boolean stale;
    private int marginWidth;

    public EditorPane(Appearance appearance, CodeEditor editor) {
        super(editor, true);
        this.appearance = appearance;
        this.editor = editor;
        margin = new Margin(appearance);
        add(margin);
        setBorder(BorderFactory.createEmptyBorder());
        setBackground(appearance.colors().card());
        setVerticalScrollBarPolicy(VERTICAL_SCROLLBAR_AS_NEEDED);
        getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        getViewport().addChangeListener(event -> margin.repaint());
        EditorColors.apply(getGutter(), appearance);
        setMarginWidth(NARROWEST_MARGIN);
    }

    /** One for each line of the editor, or fewer. Stale values are drawn faintly. */
    public void showValues(List<ListingLine> next, boolean areStale) {
        if (next.equals(lines) && areStale == stale) {
            return;
        }
        // It only grows while the code stays the same, so that a drag does not shake the text.
        int least = areStale || codeOf(next).equals(codeOf(lines)) ? marginWidth : NARROWEST_MARGIN;
        int longest =
                next.stream().mapToInt(line -> line.value().length()).max().orElse(0);
        lines = next;
        stale = areStale;
        setMarginWidth(Math.max(
                least, Math.min(WIDEST_MARGIN, (int) ListingPainter.xOf(longest) - (int) ListingPainter.xOf(0) + 10)));
        margin.repaint();
    }

    private static List<String> codeOf(List<ListingLine> lines) {
        return lines.stream().map(ListingLine::code).toList();
    }

    private void setMarginWidth(int width) {
        if (width != marginWidth) {
            marginWidth = width;
            setViewportBorder(BorderFactory.createEmptyBorder(0, 0, 0, UIScale.scale(width)));
            revalidate();
        }
    }

    /** Scrolls to a stretch, with some room round it. If the caret must stay in view, it may not scroll at all. */
    public void reveal(CodePlace stretch, boolean keepingCaret) {
        Rectangle wanted = editor.boxAt(stretch.start());
        wanted.grow(
                UIScale.scale(ROOM_BESIDE), Math.min(2, getViewport().getHeight() / wanted.height / 3) * wanted.height);
        if (keepingCaret) {
            wanted.add(editor.boxAt(editor.getCaretPosition()));
        }
        wanted = wanted.intersection(new Rectangle(editor.getSize()));
        if (wanted.width <= getViewport().getWidth()
                && wanted.height <= getViewport().getHeight()) {
            editor.scrollRectToVisible(wanted);
        }
    }

    @Override
    public void doLayout() {
        super.doLayout();
        Rectangle text = getViewport().getBounds();
        margin.setBounds(text.x + text.width, text.y, UIScale.scale(marginWidth), text.height);
    }

    private final class Margin extends Canvas {
        Margin(Appearance appearance) {
            super(appearance, "values", Message.of("editor.values"));
        }

        @Override
        protected void paint(Pen pen, Box area) {
            Palette colors = appearance.colors();
            int scrolled = getViewport().getViewPosition().y;
            for (int i = scrolled / editor.getLineHeight(); i < lines.size(); i++) {
                Box row =
                        new Box(0, unscaled(editor.yOf(i) - scrolled), area.width(), unscaled(editor.getLineHeight()));
                if (row.y() >= area.bottom()) {
                    break;
                }
                ListingLine line = lines.get(i);
                if (line.isCurrent()) {
                    pen.fill(row, colors.lit());
                }
                Color color = line.isCurrent() ? colors.ink() : colors.muted();
                if (area.grown(3).contains(row)) {
                    pen.textEndingAt(
                            pen.fitted(textOf(line), TextStyle.CODE, row.width() - 5),
                            row.right() - 4,
                            row.centerY(),
                            TextStyle.CODE,
                            stale ? Palette.translucent(color, 0.25) : color);
                }
            }
        }

        private String textOf(ListingLine line) {
            return line.isSkipped() ? appearance.words().say("step.skipped") : line.value();
        }

        @Override
        protected String description() {
            return appearance
                    .words()
                    .inFull(IntStream.range(0, stale ? 0 : lines.size())
                            .filter(i -> !textOf(lines.get(i)).isEmpty())
                            .mapToObj(i -> Message.of("editor.value", i + 1, textOf(lines.get(i))))
                            .toList());
        }
    }
}
