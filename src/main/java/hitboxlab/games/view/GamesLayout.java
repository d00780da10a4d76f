package hitboxlab.games.view;

import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.games.model.GameRunner;
import hitboxlab.geometry.Axis;
import hitboxlab.paint.Appearance;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.SwappingPanel;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Where the panels of a game go: its code on the left, the field in the middle and the measurements on the right. */
record GamesLayout(Appearance appearance, GameRunner runner, GameCommands commands, GameScreen screen) {
    private static final String CODE = "[412!, fill]";

    JPanel build(LayoutMode mode) {
        return switch (mode) {
            case WIDE -> runner.game().hasAMover() ? withAMover() : threeColumns();
            case MEDIUM -> twoColumns();
            case SMALL -> fieldOnTop();
            case PRESENTING -> projected();
        };
    }

    /** The level is higher than the other fields, and its checklist is narrow enough to go under the plots. */
    private JPanel withAMover() {
        JPanel middle = Controls.column(appearance, FILL + "[]");
        Stream.of(field(), transport()).forEach(middle::add);
        JPanel right = Controls.column(appearance, "[80!, fill]" + FILL + FILL + "[136!, fill]");
        Stream.of(WatchPanels.verdict(appearance, runner), plot(Axis.X, true), plot(Axis.Y, true), finding())
                .forEach(right::add);
        return row("insets 8", CODE + FILL + "[300:22%, fill]", code(), middle, right);
    }

    private JPanel threeColumns() {
        JPanel middle = Controls.column(appearance, "[0:0, grow, fill][][150!, fill]");
        middle.add(field());
        middle.add(transport());
        middle.add(row(
                "insets 0",
                "[0:0, grow 55, fill][0:0, grow 45, fill]",
                finding(),
                GamePanels.hits(appearance, runner)));
        JPanel right = Controls.column(appearance, "[96!, fill]" + FILL + FILL);
        Stream.of(WatchPanels.verdict(appearance, runner), plot(Axis.X, true), plot(Axis.Y, true))
                .forEach(right::add);
        return row("insets 8", CODE + FILL + "[280:22%, fill]", code(), middle, right);
    }

    private JPanel twoColumns() {
        JPanel right = Controls.column(appearance, FILL + "[][246!, fill]");
        Stream.of(field(), transport(), measurements()).forEach(right::add);
        return row("insets 8", CODE + FILL, code(), right);
    }

    /** The window scrolls to the rest. */
    private JPanel fieldOnTop() {
        JPanel right = Controls.column(appearance, "[110!, fill]" + FILL.repeat(3));
        Stream.of(
                        WatchPanels.verdict(appearance, runner),
                        plot(Axis.X, false),
                        plot(Axis.Y, false),
                        GamePanels.hits(appearance, runner))
                .forEach(right::add);
        JPanel all = Controls.panel(
                appearance.colors().page(), "insets 8, gap 8, fill, flowy", FILL, "[370!, fill][]" + FILL);
        all.add(row("insets 0", FILL + "[210!, fill]", field(), finding()));
        all.add(transport());
        all.add(row("insets 0", CODE + FILL, code(), right));
        return all;
    }

    private JPanel projected() {
        JPanel all =
                Controls.panel(appearance.colors().page(), "insets 5, gap 5, fill, flowy", FILL, FILL + "[110!, fill]");
        JPanel right = Controls.panel(
                appearance.colors().page(),
                "insets 0, gap 5, fill, flowy",
                FILL,
                "[90!, fill]" + FILL + (runner.game().teachesThePairLoop() ? "" : FILL));
        right.add(WatchPanels.verdict(appearance, runner));
        if (runner.game().teachesThePairLoop()) {
            right.add(GamePanels.table(appearance, runner));
        } else {
            right.add(plot(Axis.X, false));
            right.add(plot(Axis.Y, false));
        }
        all.add(row("insets 0, gap 5", FILL + "[36%!, fill]", field(), right));
        all.add(GameCodeCard.projected(appearance, runner));
        return all;
    }

    /** With no room for both, a borrowed function's finding takes the place of the list of hits. */
    private JPanel measurements() {
        JPanel left = Controls.column(appearance, "[92!, fill]" + FILL);
        left.add(WatchPanels.verdict(appearance, runner));
        left.add(new SwappingPanel(
                runner,
                runner.borrowing()::isInUse,
                () -> runner.borrowing().isInUse() || runner.game().hasAMover()
                        ? finding()
                        : GamePanels.hits(appearance, runner)));
        JPanel right = Controls.column(appearance, FILL + FILL);
        right.add(plot(Axis.X, false));
        right.add(plot(Axis.Y, false));
        return row("insets 0", FILL + FILL, left, right);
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
        JPanel column = Controls.column(appearance, "[350:366:420, grow 30, fill][0:0, grow 70, fill]");
        column.add(code);
        column.add(under);
        return column;
    }

    private JPanel row(String insets, String columns, JComponent... parts) {
        JPanel row = Controls.panel(appearance.colors().page(), "gap 8, fill, " + insets, columns, FILL);
        Stream.of(parts).forEach(row::add);
        return row;
    }

    private JComponent field() {
        return Card.holding(appearance, screen);
    }

    private JComponent transport() {
        return GameControls.transport(appearance, runner, commands);
    }

    private JComponent finding() {
        return runner.game().hasAMover()
                ? MoverPanels.checklist(appearance, runner)
                : WatchPanels.finding(appearance, runner, commands);
    }

    private JComponent plot(Axis axis, boolean detailed) {
        return WatchPanels.plot(appearance, runner, axis, detailed);
    }
}
