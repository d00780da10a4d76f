package hitboxlab.games.view;

import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.games.model.GameRunner;
import hitboxlab.games.paint.GameCodePainter;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.PaintedPanel;
import javax.swing.JComponent;

/** The game's listing, with the choice of its test above it and the words for a step below. */
final class GameCodeCard {
    private GameCodeCard() {}

    static Card build(Appearance appearance, GameRunner runner, GameCommands commands) {
        Card card = new Card(appearance, FILL, "[]2" + FILL + "2[1!]0[88!, fill][]");
        card.add(
                runner.game().hasAMover()
                        ? MoverPanels.choice(appearance, runner, commands)
                        : GameControls.rules(appearance, runner, commands),
                "wrap");
        card.add(listing(appearance, runner), "wrap");
        card.add(Controls.panel(appearance.colors().border(), "insets 0", "", ""), "h 1!, wrap");
        card.add(step(appearance, runner), "wrap");
        card.add(GameControls.lineButtons(appearance, runner, commands));
        return card;
    }

    /** A few lines, over the step's sentence. */
    static Card projected(Appearance appearance, GameRunner runner) {
        Card card = new Card(appearance, FILL, "[61!, fill]" + FILL);
        card.add(listing(appearance, runner), "wrap");
        card.add(step(appearance, runner));
        return card;
    }

    static JComponent listing(Appearance appearance, GameRunner runner) {
        PaintedPanel panel = new PaintedPanel(
                appearance,
                "game-listing",
                Message.of("game.code"),
                runner,
                (pen, area) ->
                        GameCodePainter.lines(pen, area, runner.snapshot().listing()),
                () -> runner.snapshot().listing().spokenLines());
        panel.onPress((area, at) -> runner.watch()
                .goToLine(
                        GameCodePainter.rows(area, runner.snapshot().listing()).lineAt(at.getY())));
        return panel;
    }

    private static JComponent step(Appearance appearance, GameRunner runner) {
        return new PaintedPanel(
                appearance,
                "code",
                Message.of("step.name"),
                runner,
                (pen, area) -> GameCodePainter.step(pen, area, runner.snapshot().listing()),
                () -> runner.snapshot().listing().spokenStep());
    }
}
