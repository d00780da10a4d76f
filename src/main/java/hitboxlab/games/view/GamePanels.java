package hitboxlab.games.view;

import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.games.model.GameChart;
import hitboxlab.games.model.GameFinding;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.paint.PairTablePainter;
import hitboxlab.games.paint.WatchPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.PaintedPanel;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** A game with the panels that explain it, as both the Games view and the lesson show them. */
public final class GamePanels {
    private GamePanels() {}

    /** The lesson's short form: the field, the table of pairs beside it, and the loop below. */
    public static JPanel withLoop(Appearance appearance, GameRunner runner, GameScreen screen) {
        JPanel panel = Controls.panel(
                appearance.colors().page(),
                "insets 0, gap 5, fill",
                "[0:0, grow, fill][34%!, fill]",
                "[0:0, grow, fill][84!, fill]");
        panel.add(Card.holding(appearance, screen));
        panel.add(table(appearance, runner));
        panel.add(Card.holding(appearance, GameCodeCard.listing(appearance, runner)), "newline, span");
        return panel;
    }

    static Card finding(Appearance appearance, GameRunner runner, GameCommands commands) {
        Card card = new Card(appearance, FILL + "[]", FILL);
        card.add(new PaintedPanel(
                appearance,
                "game-finding",
                Message.of("game.finding"),
                runner,
                (pen, area) -> WatchPainter.finding(pen, area, GameFinding.of(runner)),
                () -> GameFinding.of(runner).spoken()));
        card.add(GameControls.toEditor(appearance, runner, commands), "growy 0, aligny center, gapright 4");
        return card;
    }

    static Card table(Appearance appearance, GameRunner runner) {
        PaintedPanel table = new PaintedPanel(
                appearance,
                "pairs",
                Message.of("loop.table"),
                runner,
                (pen, area) -> new PairTablePainter(runner.snapshot(), area).paint(pen),
                () -> loopWords(runner));
        table.onPress((area, at) -> new PairTablePainter(runner.snapshot(), area)
                .pairAt(at.getX(), at.getY())
                .ifPresent(runner.watch()::click));
        return Card.holding(appearance, table);
    }

    static Card chart(Appearance appearance, GameRunner runner, GameChart chart) {
        return Card.holding(
                appearance,
                new PaintedPanel(
                        appearance,
                        chart.name(),
                        chart.title(),
                        runner,
                        (pen, area) -> chart.paint(pen, area, runner.snapshot()),
                        () -> chart.description(runner.snapshot())));
    }

    private static List<Message> loopWords(GameRunner runner) {
        GameSnapshot snapshot = runner.snapshot();
        return Stream.concat(Stream.of(Message.of("sentence", snapshot.tests())), snapshot.pairVerdict().stream())
                .toList();
    }
}
