package hitboxlab.ui.games;

import hitboxlab.app.App;
import hitboxlab.draw.Look;
import hitboxlab.games.Arcade;
import hitboxlab.games.Game;
import hitboxlab.games.Pad;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.Card;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.GamePanels;
import hitboxlab.ui.parts.GameScreen;
import hitboxlab.ui.parts.KeyHint;
import hitboxlab.ui.parts.Mode;
import hitboxlab.ui.parts.Section;
import hitboxlab.ui.parts.Slot;
import hitboxlab.ui.parts.View;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.JPanel;

/** A running game, with its options and this frame's hits beside it. */
public final class GamesView implements View {
    private static final Map<Integer, Pad.Key> STEERING = Map.of(
            KeyEvent.VK_LEFT,
            Pad.Key.LEFT,
            KeyEvent.VK_RIGHT,
            Pad.Key.RIGHT,
            KeyEvent.VK_UP,
            Pad.Key.UP,
            KeyEvent.VK_DOWN,
            Pad.Key.DOWN,
            KeyEvent.VK_SPACE,
            Pad.Key.FIRE);

    private final Arcade arcade;
    private final GameCommands commands;

    /** Keys that went down to steer. If the game stops under them, their repeats must not step it onward. */
    private final Set<Integer> steering = new HashSet<>();

    public GamesView(App app) {
        arcade = app.arcade();
        commands = new GameCommands(app);
        arcade.setPlaying(app.preferences().motion());
    }

    @Override
    public Built build(Look look, Mode mode) {
        GameScreen screen = new GameScreen(look, arcade);
        screen.setFocusable(true);
        JPanel bar = Controls.panel(look.colors().card(), "insets 0, gap 2, filly", "", "");
        for (Game game : Game.values()) {
            bar.add(GameControls.quiet(Controls.choice(
                    look,
                    arcade,
                    "game-" + Message.slug(game),
                    commands.show(game),
                    look.colors().r1())));
        }
        if (mode.isPresenting()) {
            bar.add(GameControls.play(look, arcade, commands), "gapleft 12, w 76::");
            JPanel content =
                    Controls.panel(look.colors().page(), "insets 5, fill", "[0:0, grow, fill]", "[0:0, grow, fill]");
            content.add(GamePanels.brief(look, arcade, screen, arcade.game() == Game.CROWD));
            return new Built(content, bar, screen);
        }
        Supplier<String> hint =
                () -> arcade.isPlaying() ? "hint.games." + Message.slug(arcade.game()) : "hint.games.paused";
        bar.add(new Slot(arcade, hint, () -> new KeyHint(look, hint.get())), "gapleft 10, growy, growx, pushx");
        return new Built(desk(look, screen), bar, screen);
    }

    private JPanel desk(Look look, GameScreen screen) {
        boolean crowd = arcade.game() == Game.CROWD;
        JPanel left = Controls.column(look, "[0:0, grow, fill]" + (crowd ? "[][]" : "[]"));
        left.add(Card.holding(look, screen));
        JPanel right = Controls.column(look, "[][0:0, grow, fill]" + (crowd ? "[120!, fill]" : ""));
        right.add(GameControls.options(look, arcade, commands));
        right.add(crowd ? GamePanels.table(look, arcade) : GamePanels.hits(look, arcade));
        if (crowd) {
            JPanel below = Controls.panel(
                    look.colors().page(), "insets 0, gap 8, fill", "[0:0, grow, fill][236!, fill]", "[164!, fill]");
            below.add(GamePanels.code(look, arcade));
            below.add(GamePanels.hits(look, arcade));
            left.add(below);
            right.add(GamePanels.growth(look, arcade));
        }
        left.add(GameControls.transport(look, arcade, commands));
        JPanel content = Controls.panel(
                look.colors().page(), "insets 8, gap 8, fill", "[0:0, grow, fill][300:27%, fill]", "[0:0, grow, fill]");
        content.add(left);
        content.add(right);
        return content;
    }

    @Override
    public boolean steer(int keyCode, boolean down, boolean repeat) {
        Pad.Key key = STEERING.get(keyCode);
        if (key == null) {
            return false;
        }
        if (down && arcade.isPlaying()) {
            steering.add(keyCode);
        } else if (down && !repeat) {
            steering.remove(keyCode);
        }
        boolean ours = down ? steering.contains(keyCode) : steering.remove(keyCode);
        arcade.pad().set(key, down && arcade.isPlaying());
        return ours;
    }

    @Override
    public List<Section> commands() {
        return commands.all();
    }

    @Override
    public boolean cancel() {
        return arcade.cancelHold();
    }

    @Override
    public void settle() {}
}
