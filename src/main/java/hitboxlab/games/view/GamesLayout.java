package hitboxlab.games.view;

import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.games.model.GameRunner;
import hitboxlab.lab.view.FramesBoard;
import hitboxlab.paint.Appearance;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Fold;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.LayoutMode;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Where the panels of a game go. The board gets all the room that the code leaves, and the code folds where that is little. */
record GamesLayout(Appearance appearance, GameRunner runner, GameCommands commands, GameScreen screen) {
    private static final String CODE = "[412!, fill]";

    JPanel build(LayoutMode mode) {
        // On a projector the table of pairs takes the plots' place.
        boolean hasPlots = !mode.isPresenting() || !runner.game().teachesThePairLoop();
        runner.watch().showPlots(hasPlots);
        return switch (mode) {
            case WIDE -> row("insets 8", CODE + FILL, codeOverFinding(), withTransport(board()));
            case MEDIUM -> foldedBeside();
            case SMALL -> codeBelow();
            case PRESENTING -> projected(hasPlots);
        };
    }

    private JPanel codeOverFinding() {
        int finding = runner.game().teachesThePairLoop() ? 84 : 124;
        JPanel column = Controls.column(appearance, FILL + "[" + finding + "!, fill]");
        column.add(code());
        column.add(
                runner.game().hasAMover()
                        ? MoverPanels.checklist(appearance, runner)
                        : GamePanels.finding(appearance, runner, commands));
        return column;
    }

    /** The finding stays in sight while the code is folded, since it says why a game has stopped. */
    private JPanel foldedBeside() {
        JPanel all = Controls.panel(appearance.colors().page(), "insets 8, gap 8, fill, hidemode 3", "", "");
        all.add(folding(runner.game().hasAMover() ? codeOverFinding() : code()), "w 412!, h 0:0, growy, split 2");
        all.add(Card.holding(appearance, board()), "w 0:0, h 0:0, grow, push, wrap");
        Card transport = Card.holding(appearance, GameControls.transport(appearance, runner, commands));
        all.add(transport, "growx, h 42!");
        if (!runner.game().hasAMover()) {
            all.add(GamePanels.finding(appearance, runner, commands), "newline, growx, h 62!");
        }
        return all;
    }

    /** The window scrolls to the rest. */
    private JPanel codeBelow() {
        JPanel all =
                Controls.panel(appearance.colors().page(), "insets 8, gap 8, fill, flowy", FILL, "[480!, fill]" + FILL);
        all.add(withTransport(board()));
        all.add(codeOverFinding());
        return all;
    }

    private JPanel projected(boolean hasPlots) {
        JPanel all = Controls.panel(appearance.colors().page(), "insets 5, gap 5, fill, hidemode 3", "", "");
        all.add(Card.holding(appearance, hasPlots ? board() : screen), "w 0:0, h 0:0, grow, push");
        if (!hasPlots) {
            JPanel beside = Controls.column(appearance, "[134!, fill]" + FILL);
            beside.add(
                    Card.holding(appearance, FramesBoard.verdict(appearance, runner, new GameBoard(runner, screen))));
            beside.add(GamePanels.table(appearance, runner));
            all.add(beside, "w 36%!, h 0:0, growy");
        }
        all.add(folding(GameCodeCard.projected(appearance, runner)), "newline, span, growx, h 110!");
        return all;
    }

    private JComponent folding(JComponent code) {
        Fold fold = commands.codeFold();
        code.setVisible(fold.isOpen());
        Follow.model(fold, code, () -> code.setVisible(fold.isOpen()));
        return code;
    }

    /** The pair loop is short, which leaves room under it for its table and its chart. */
    private JComponent code() {
        Card code = GameCodeCard.build(appearance, runner, commands);
        if (!runner.game().teachesThePairLoop()) {
            return code;
        }
        JPanel under =
                row("insets 0", "[0:0, grow 55, fill][0:0, grow 45, fill]", GamePanels.table(appearance, runner));
        runner.game().chart().ifPresent(chart -> under.add(GamePanels.chart(appearance, runner, chart)));
        JPanel column = Controls.column(appearance, "[300:310:420, grow 30, fill][0:0, grow 70, fill]");
        column.add(code);
        column.add(under);
        return column;
    }

    private JPanel row(String insets, String columns, JComponent... parts) {
        JPanel row = Controls.panel(appearance.colors().page(), "gap 8, fill, " + insets, columns, FILL);
        Stream.of(parts).forEach(row::add);
        return row;
    }

    private FramesBoard board() {
        return new FramesBoard(appearance, runner, screen, new GameBoard(runner, screen));
    }

    private Card withTransport(FramesBoard board) {
        Card card = new Card(appearance, FILL, FILL + "[]");
        card.add(board, "wrap");
        card.add(GameControls.transport(appearance, runner, commands));
        return card;
    }
}
