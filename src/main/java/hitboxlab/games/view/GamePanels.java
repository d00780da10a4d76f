package hitboxlab.games.view;

import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.games.model.TestCounts;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.PaintedPanel;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** A game with the panels that explain it, as both the Games view and the lesson show them. */
public final class GamePanels {

    private GamePanels() {}

    /** The short form: the field, and beside it the hits or the table of pairs. */
    public static JPanel brief(Appearance appearance, GameRunner runner, GameScreen screen, boolean crowd) {
        JPanel panel = Controls.panel(
                appearance.colors().page(),
                "insets 0, gap 5, fill",
                "[0:0, grow, fill][34%!, fill]",
                "[0:0, grow, fill]" + (crowd ? "[64!, fill]" : ""));

        panel.add(Card.holding(appearance, screen));
        panel.add(crowd ? table(appearance, runner) : hits(appearance, runner));
        if (crowd) {
            panel.add(code(appearance, runner), "newline, span");
        }
        return panel;
    }

    public static Card hits(Appearance appearance, GameRunner runner) {
        PaintedPanel list = new PaintedPanel(
                appearance,
                "hits",
                Message.of("game.hits"),
                runner,
                (pen, area) -> LoopPainter.hits(pen, area, GameSnapshot.of(runner)),
                () -> loopWords(runner));
        list.onPress((area, at) -> {
            int index = LoopPainter.hitAt(area, at.getY());
            if (index >= 0 && index < runner.detection().hits().size()) {
                runner.choose(runner.detection().hits().get(index));
            }
        });
        return Card.holding(appearance, list);
    }

    public static Card table(Appearance appearance, GameRunner runner) {
        PaintedPanel table = new PaintedPanel(
                appearance,
                "pairs",
                Message.of("loop.table"),
                runner,
                (pen, area) -> new PairTable(GameSnapshot.of(runner), area).paint(pen),
                () -> loopWords(runner));
        table.onPress((area, at) -> new PairTable(GameSnapshot.of(runner), area)
                .pairAt(at.getX(), at.getY())
                .ifPresent(runner::choose));
        return Card.holding(appearance, table);
    }

    public static Card code(Appearance appearance, GameRunner runner) {
        return Card.holding(
                appearance,
                new PaintedPanel(
                        appearance,
                        "loop",
                        Message.of("loop.name"),
                        runner,
                        (pen, area) -> LoopPainter.code(pen, area, GameSnapshot.of(runner)),
                        () -> List.of(Message.of(
                                runner.frame().rules().pruned() ? "loop.pruned" : "loop.all",
                                runner.frame().rules().test().function()))));
    }

    public static Card growth(Appearance appearance, GameRunner runner) {
        Supplier<TestCounts> now = () -> TestCounts.of(runner.detection().colliders());
        return Card.holding(
                appearance,
                new PaintedPanel(
                        appearance,
                        "growth",
                        Message.of("growth.name"),
                        runner,
                        (pen, area) -> LoopPainter.growth(pen, area, now.get()),
                        () -> List.of(
                                Message.of("growth.all", now.get().allPairs()),
                                Message.of("growth.pruned", now.get().pruned()))));
    }

    private static List<Message> loopWords(GameRunner runner) {
        GameSnapshot snapshot = GameSnapshot.of(runner);
        return Stream.concat(Stream.of(Message.of("sentence", snapshot.tests())), snapshot.pairVerdict().stream())
                .toList();
    }
}
