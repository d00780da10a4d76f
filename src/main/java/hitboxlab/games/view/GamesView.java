package hitboxlab.games.view;

import hitboxlab.games.GameList;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.HeldKeys;
import hitboxlab.paint.Appearance;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.KeyHint;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.SwappingPanel;
import hitboxlab.widgets.View;
import hitboxlab.widgets.ViewHost;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.JPanel;

/** A running game, with its options and this frame's hits beside it. */
public final class GamesView implements View {
    private static final Map<Integer, HeldKeys.Key> STEERING = Map.of(
            KeyEvent.VK_LEFT,
            HeldKeys.Key.LEFT,
            KeyEvent.VK_RIGHT,
            HeldKeys.Key.RIGHT,
            KeyEvent.VK_UP,
            HeldKeys.Key.UP,
            KeyEvent.VK_DOWN,
            HeldKeys.Key.DOWN,
            KeyEvent.VK_SPACE,
            HeldKeys.Key.FIRE);

    private final GameRunner runner;
    private final GameCommands commands;

    /** Keys that went down to steer. If the game stops under them, their repeats must not step it onward. */
    private final Set<Integer> steering = new HashSet<>();

    /** "inspect" opens the game's present pair in Explore. */
    public GamesView(GameRunner runner, ViewHost host, Runnable inspect) {
        this.runner = runner;
        commands = new GameCommands(runner, host, inspect);
        runner.setPlaying(host.hasMotion());
    }

    @Override
    public Built build(Appearance appearance, LayoutMode mode) {
        GameScreen screen = new GameScreen(appearance, runner);
        screen.setFocusable(true);
        JPanel bar = Controls.panel(appearance.colors().card(), "insets 0, gap 2, filly", "", "");
        for (Game game : GameList.ALL) {
            bar.add(GameControls.withoutTakingFocus(Controls.choice(
                    appearance,
                    runner,
                    "game-" + game.id(),
                    commands.show(game),
                    appearance.colors().r1())));
        }
        if (mode.isPresenting()) {
            bar.add(GameControls.play(appearance, runner, commands), "gapleft 12, w 76::");
            JPanel content = Controls.panel(
                    appearance.colors().page(), "insets 5, fill", "[0:0, grow, fill]", "[0:0, grow, fill]");
            content.add(
                    GamePanels.brief(appearance, runner, screen, runner.game().teachesThePairLoop()));
            return new Built(content, bar, screen);
        }
        Supplier<String> hint = () -> runner.isPlaying() ? runner.game().keyHint() : "hint.games.paused";
        if (mode != LayoutMode.SMALL) {
            bar.add(
                    new SwappingPanel(runner, hint, () -> new KeyHint(appearance, hint.get())),
                    "gapleft 10, growy, growx, pushx");
        }
        return new Built(inAWindow(appearance, screen, mode == LayoutMode.SMALL), bar, screen);
    }

    private JPanel inAWindow(Appearance appearance, GameScreen screen, boolean small) {
        boolean withLoop = runner.game().teachesThePairLoop();
        String underField = withLoop ? "[][]" : "[]";
        JPanel left = Controls.column(appearance, "[0:0, grow, fill]" + (small ? "" : underField));
        // In a small window, the panels under the field need the whole width.
        JPanel foot = Controls.column(appearance, underField);
        JPanel under = small ? foot : left;
        left.add(Card.holding(appearance, screen));
        JPanel right = Controls.column(
                appearance, "[][0:0, grow, fill]" + (runner.game().chart().isPresent() ? "[120!, fill]" : ""));
        right.add(GameControls.options(appearance, runner, commands));
        right.add(withLoop ? GamePanels.table(appearance, runner) : GamePanels.hits(appearance, runner));
        if (withLoop) {
            JPanel below = Controls.panel(
                    appearance.colors().page(),
                    "insets 0, gap 8, fill",
                    "[0:0, grow, fill][236!, fill]",
                    "[164!, fill]");
            below.add(GamePanels.code(appearance, runner));
            below.add(GamePanels.hits(appearance, runner));
            under.add(below);
        }
        runner.game().chart().ifPresent(chart -> right.add(GamePanels.chart(appearance, runner, chart)));
        // In a small window the loop's panels may be scrolled out of sight, so the buttons go above them.
        under.add(GameControls.transport(appearance, runner, commands), small ? 0 : -1);
        JPanel content = Controls.panel(
                appearance.colors().page(),
                "insets 8, gap 8, fill",
                "[0:0, grow, fill][300:27%, fill]",
                small ? "[0:0, grow, fill][]" : "[0:0, grow, fill]");
        content.add(left);
        content.add(right);
        if (small) {
            content.add(foot, "newline, span, w 0:0, growy 0");
        }
        return content;
    }

    @Override
    public boolean steer(int keyCode, boolean down, boolean repeat) {
        HeldKeys.Key key = STEERING.get(keyCode);
        if (key == null) {
            return false;
        }
        if (down && runner.isPlaying()) {
            steering.add(keyCode);
        } else if (down && !repeat) {
            steering.remove(keyCode);
        }
        boolean ours = down ? steering.contains(keyCode) : steering.remove(keyCode);
        runner.heldKeys().set(key, down && runner.isPlaying());
        return ours;
    }

    @Override
    public List<MenuSection> commands() {
        return commands.all();
    }

    @Override
    public boolean cancel() {
        return runner.cancelHold();
    }

    @Override
    public void finishAnimation() {}

    @Override
    public int leastHeight(LayoutMode mode) {
        if (mode == LayoutMode.SMALL) {
            return runner.game().teachesThePairLoop() ? 720 : 520;
        }
        return View.super.leastHeight(mode);
    }
}
