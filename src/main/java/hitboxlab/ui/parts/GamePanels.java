package hitboxlab.ui.parts;

import hitboxlab.draw.Look;
import hitboxlab.draw.LoopPainter;
import hitboxlab.draw.PairTable;
import hitboxlab.games.Arcade;
import hitboxlab.games.Growth;
import hitboxlab.games.Sight;
import hitboxlab.text.Message;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** A game with the panels that explain it, as both the Games view and the lesson show them. */
public final class GamePanels {

    private GamePanels() {}

    /** The short form: the field, and beside it the hits or the table of pairs. */
    public static JPanel brief(Look look, Arcade arcade, GameScreen screen, boolean crowd) {
        JPanel panel = Controls.panel(
                look.colors().page(),
                "insets 0, gap 5, fill",
                "[0:0, grow, fill][34%!, fill]",
                "[0:0, grow, fill]" + (crowd ? "[64!, fill]" : ""));

        panel.add(Card.holding(look, screen));
        panel.add(crowd ? table(look, arcade) : hits(look, arcade));
        if (crowd) {
            panel.add(code(look, arcade), "newline, span");
        }
        return panel;
    }

    public static Card hits(Look look, Arcade arcade) {
        Picture list = new Picture(
                look,
                "hits",
                Message.of("game.hits"),
                arcade,
                (pen, area) -> LoopPainter.hits(pen, area, Sight.of(arcade)),
                () -> loopWords(arcade));
        list.onPress((area, at) -> {
            int index = LoopPainter.hitAt(area, at.getY());
            if (index >= 0 && index < arcade.found().hits().size()) {
                arcade.choose(arcade.found().hits().get(index));
            }
        });
        return Card.holding(look, list);
    }

    public static Card table(Look look, Arcade arcade) {
        Picture table = new Picture(
                look,
                "pairs",
                Message.of("loop.table"),
                arcade,
                (pen, area) -> new PairTable(Sight.of(arcade), area).paint(pen),
                () -> loopWords(arcade));
        table.onPress((area, at) -> new PairTable(Sight.of(arcade), area)
                .pairAt(at.getX(), at.getY())
                .ifPresent(arcade::choose));
        return Card.holding(look, table);
    }

    public static Card code(Look look, Arcade arcade) {
        return Card.holding(
                look,
                new Picture(
                        look,
                        "loop",
                        Message.of("loop.name"),
                        arcade,
                        (pen, area) -> LoopPainter.code(pen, area, Sight.of(arcade)),
                        () -> List.of(Message.of(
                                arcade.frame().rules().pruned() ? "loop.pruned" : "loop.all",
                                arcade.frame().rules().test().function()))));
    }

    public static Card growth(Look look, Arcade arcade) {
        Supplier<Growth> now = () -> Growth.of(arcade.found().colliders());
        return Card.holding(
                look,
                new Picture(
                        look,
                        "growth",
                        Message.of("growth.name"),
                        arcade,
                        (pen, area) -> LoopPainter.growth(pen, area, now.get()),
                        () -> List.of(
                                Message.of("growth.all", now.get().allPairs()),
                                Message.of("growth.pruned", now.get().pruned()))));
    }

    private static List<Message> loopWords(Arcade arcade) {
        Sight sight = Sight.of(arcade);
        return Stream.concat(Stream.of(Message.of("sentence", sight.tests())), sight.pairVerdict().stream())
                .toList();
    }
}
