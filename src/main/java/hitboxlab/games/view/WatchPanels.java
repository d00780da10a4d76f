package hitboxlab.games.view;

import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.games.model.GameFinding;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.WatchedPair;
import hitboxlab.games.paint.WatchPainter;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.paint.SceneWords;
import hitboxlab.paint.Appearance;
import hitboxlab.steps.Highlight;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.PaintedPanel;
import java.util.List;
import java.util.function.Function;

/** The verdict and the two plots of the watched pair, and what the game has found of a borrowed function. */
final class WatchPanels {
    private WatchPanels() {}

    static Card verdict(Appearance appearance, GameRunner runner) {
        return Card.holding(
                appearance,
                new PaintedPanel(
                        appearance,
                        "verdict",
                        Message.of("verdict.name"),
                        runner,
                        (pen, area) -> WatchPainter.verdict(pen, area, runner.snapshot()),
                        () -> ofWatched(runner, scene -> scene.contact().word())));
    }

    static Card plot(Appearance appearance, GameRunner runner, Axis axis, boolean detailed) {
        return Card.holding(
                appearance,
                new PaintedPanel(
                        appearance,
                        "plot-" + Message.slug(axis),
                        axis.message("axis.title."),
                        runner,
                        (pen, area) -> runner.snapshot().watched().ifPresent(watched -> {}),
                        () -> ofWatched(
                                runner,
                                scene -> SceneWords.plot(scene, Marks.of(HitTest.CENTER, Highlight.NONE), axis)
                                        .get(0))));
    }

    private static List<Message> ofWatched(GameRunner runner, Function<Scene, Message> words) {
        return List.of(
                runner.snapshot().watched().map(WatchedPair::scene).map(words).orElse(Message.of("game.watch.none")));
    }

    static Card finding(Appearance appearance, GameRunner runner, GameCommands commands) {
        Card card = new Card(appearance, FILL, "[0:0, grow, fill][]");
        card.add(
                new PaintedPanel(
                        appearance,
                        "game-finding",
                        Message.of("game.finding"),
                        runner,
                        (pen, area) -> WatchPainter.finding(pen, area, GameFinding.of(runner)),
                        () -> GameFinding.of(runner).spoken()),
                "wrap");
        card.add(GameControls.toEditor(appearance, runner, commands), "growx 0, gap 4 4 0 2, wmin 0");
        return card;
    }
}
