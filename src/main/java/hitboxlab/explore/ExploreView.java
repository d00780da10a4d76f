package hitboxlab.explore;

import static hitboxlab.widgets.Controls.FILL;

import com.formdev.flatlaf.FlatClientProperties;
import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.paint.ListingPainter;
import hitboxlab.lab.view.Board;
import hitboxlab.lab.view.BoardCard;
import hitboxlab.lab.view.CaseButtons;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.lab.view.LabView;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.DropDown;
import hitboxlab.widgets.KeyHint;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.PaintedPanel;
import hitboxlab.widgets.ViewHost;
import java.awt.Color;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The code on the left and the board beside it. With the code folded away, its current line lies under the board. */
public final class ExploreView extends LabView {
    /** The card's edges on both sides of the listing. */
    private static final int CODE_MARGIN = 9;

    /** The three tabs and the choice of language fit in this width. */
    private static final int LEAST_CODE_WIDTH = 400;

    private static final String ENGINES_COLUMN = "[" + EnginesCard.WIDTH + "!, fill]";

    private final ExploreModel model;
    private final ExploreCommands commands;
    private final Runnable openLesson;
    private LayoutMode builtMode = LayoutMode.WIDE;
    private List<Object> builtShape = List.of();

    public ExploreView(ExploreModel model, ViewHost host, Runnable openLesson) {
        super(model.lab(), host);
        this.model = model;
        this.openLesson = openLesson;
        commands = new ExploreCommands(model, camera, host);
        model.listen(() -> {
            if (!shape().equals(builtShape)) {
                host.rebuild();
            }
        });
    }

    /** What the components depend on, besides the appearance and the mode. */
    private List<Object> shape() {
        return List.of(
                model.codeLanguage(),
                model.showsTheCode(builtMode),
                model.showsEngines(),
                builtMode.isPresenting() && model.isConcealed());
    }

    @Override
    public Built build(Appearance appearance, LayoutMode mode) {
        builtMode = mode;
        builtShape = shape();
        boolean concealed = mode.isPresenting() && model.isConcealed();
        boolean engines = model.showsEngines() && !concealed && (mode.isPresenting() || model.showsTheCode(mode));
        Supplier<Marks> marks = concealed ? model::concealedMarks : model::marks;
        // Beside the engines' table a narrow board has room for the rectangles alone.
        boolean bare = engines && (mode.isPresenting() || mode == LayoutMode.SMALL);
        Board board = new Board(appearance, lab, camera, model, bare ? ExploreView::bareMarks : marks, true);
        JPanel content;
        if (mode.isPresenting() && engines) {
            content = page(appearance, 4, ENGINES_COLUMN + FILL, FILL);
            content.add(Card.holding(appearance, EnginesCard.answers(appearance, lab)));
            content.add(Card.holding(appearance, board));
        } else if (mode.isPresenting()) {
            content = page(appearance, 4, FILL, FILL + "[]");
            content.add(Card.holding(appearance, board), "wrap");
            content.add(lineCard(appearance, concealed ? question(appearance) : CodeCard.line(appearance, lab)));
        } else if (engines) {
            // In a wide window the column keeps its width from tab to tab, so that the board holds still.
            content = page(appearance, 8, (mode == LayoutMode.WIDE ? codeColumn() : ENGINES_COLUMN) + FILL, FILL);
            content.add(EnginesCard.column(appearance, model, tabs(appearance)));
            content.add(boardOverItsLine(appearance, mode, board));
        } else if (model.showsTheCode(mode)) {
            content = page(appearance, 8, codeColumn() + FILL, FILL);
            content.add(CodeCard.column(appearance, lab, tabs(appearance), language(appearance)));
            content.add(boardCard(appearance, mode, board));
        } else {
            content = page(appearance, 8, FILL, FILL);
            content.add(boardOverItsLine(appearance, mode, board));
        }
        return new Built(content, toolbar(appearance, mode, concealed), board.stage());
    }

    private JPanel boardOverItsLine(Appearance appearance, LayoutMode mode, Board board) {
        JPanel column = Controls.column(appearance, FILL + "[]");
        column.add(boardCard(appearance, mode, board));
        column.add(lineCard(appearance, CodeCard.strip(appearance, lab)));
        return column;
    }

    /** It holds a line of code and two lines of its sentence. Its height is fixed, so the board above it holds still. */
    private static Card lineCard(Appearance appearance, JComponent line) {
        Card card = new Card(appearance, FILL, "[58!, fill]");
        card.add(line);
        return card;
    }

    private static Marks bareMarks() {
        return new Marks(EnumSet.of(Mark.RULERS, Mark.CONTACT), EnumSet.noneOf(Axis.class), Highlight.NONE);
    }

    private List<JComponent> tabs(Appearance appearance) {
        Color ink = appearance.colors().ink();
        List<JComponent> tabs = new ArrayList<>();
        for (HitTest test : HitTest.values()) {
            tabs.add(Controls.choice(appearance, lab, "test-" + Message.slug(test), commands.choose(test), ink));
        }
        tabs.add(Controls.choice(appearance, model, "tool-engines", commands.engines(), ink));
        return tabs;
    }

    private static JPanel page(Appearance appearance, int gap, String columns, String rows) {
        return Controls.panel(appearance.colors().page(), "fill, insets " + gap + ", gap " + gap, columns, rows);
    }

    private Card boardCard(Appearance appearance, LayoutMode mode, Board board) {
        board.stage().inviteWhile(model::needsHint);
        Command fold = Command.of("button.code", () -> model.showTheCode(!model.showsTheCode(mode)))
                .checkedIf(() -> model.showsTheCode(mode));
        JToggleButton code = Controls.fold(appearance, model, "code-fold", fold);
        return BoardCard.build(
                appearance, board, numbers, List.of(code, new KeyHint(appearance, "hint.board")), commands::layers);
    }

    private JComponent question(Appearance appearance) {
        return new PaintedPanel(
                appearance,
                "code",
                Message.of("step.name"),
                lab,
                (pen, area) -> pen.textIn(
                        pen.say("hidden.predict"),
                        area,
                        TextStyle.BODY,
                        pen.colors().muted()),
                () -> List.of(Message.of("hidden.panel")));
    }

    /** Just wide enough for the longest line of either test, with its value, in the language that is shown. */
    private String codeColumn() {
        double widest = Math.max(
                ListingPainter.width(
                        HitTest.CENTER.listing(model.codeLanguage()).lines()),
                ListingPainter.width(HitTest.EDGE.listing(model.codeLanguage()).lines()));
        return "[" + Math.max(LEAST_CODE_WIDTH, (int) Math.ceil(widest) + CODE_MARGIN) + "!, fill]";
    }

    private JButton language(Appearance appearance) {
        return DropDown.build(
                appearance,
                "code-language",
                Message.of("menu.code-language"),
                model.codeLanguage().title(),
                commands.codeLanguages());
    }

    /** A first start points to the lesson, where there is room. */
    private JPanel toolbar(Appearance appearance, LayoutMode mode, boolean concealed) {
        JPanel bar = Controls.panel(appearance.colors().card(), "insets 0, gap 12, fill, nogrid", "", "");
        boolean roomy = mode == LayoutMode.WIDE || mode.isPresenting();
        bar.add(CaseButtons.build(appearance, lab, !concealed, roomy), mode == LayoutMode.WIDE ? "gapleft push" : "");
        if (model.isFirstRun() && (mode == LayoutMode.WIDE || mode == LayoutMode.MEDIUM)) {
            JButton link = Controls.button(
                    appearance, "to-lesson", "button.to-lesson", Command.of("button.to-lesson", openLesson));
            link.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            link.setForeground(appearance.colors().r1());
            link.setToolTipText(null);
            bar.add(link, "gapleft push");
        } else {
            bar.add(new JLabel(), "gapleft push");
        }
        return bar;
    }

    @Override
    public int leastHeight(LayoutMode mode) {
        return mode == LayoutMode.SMALL ? 520 : super.leastHeight(mode);
    }

    @Override
    public List<MenuSection> commands() {
        return commands.all();
    }
}
