package hitboxlab.ui.games;

import hitboxlab.app.App;
import hitboxlab.games.Arcade;
import hitboxlab.games.Game;
import hitboxlab.lab.HitTest;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.Command;
import hitboxlab.ui.parts.LabCommands;
import hitboxlab.ui.parts.Section;
import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The keys and menus of the Games view. Every control has a key, because presenting shows few of them. */
final class GameCommands {
    private static final List<Integer> CROWDS = List.of(2, 3, 4, 5, 6, 8, 10, 15, 20, 50, 100, 200, 350, 500);

    private final App app;
    private final Arcade arcade;

    GameCommands(App app) {
        this.app = app;
        arcade = app.arcade();
    }

    List<Section> all() {
        BooleanSupplier paused = () -> !arcade.isPlaying();
        return List.of(
                Section.in(Section.Menu.FILE, restart()),
                Section.in(Section.Menu.STEP, play(), frame(1), frame(-1), nextHit()),
                Section.in(
                        Section.Menu.STEP,
                        Command.of("command.pair.next", () -> arcade.stepPair(1))
                                .on(KeyEvent.VK_DOWN)
                                .enabledIf(paused),
                        Command.of("command.pair.previous", () -> arcade.stepPair(-1))
                                .on(KeyEvent.VK_UP)
                                .enabledIf(paused),
                        inspect()),
                Section.in(Section.Menu.EDIT, test(HitTest.CENTER), test(HitTest.EDGE)),
                Section.in(
                        Section.Menu.EDIT,
                        option(Arcade.Option.OUTLINES),
                        option(Arcade.Option.AUTOPLAY),
                        option(Arcade.Option.PAUSE_ON_HIT)),
                arcade.game() == Game.TREASURE
                        ? Section.in(Section.Menu.EDIT)
                        : Section.in(Section.Menu.EDIT, more(1), more(-1), method()),
                new Section(
                        Section.Menu.VIEW,
                        null,
                        Stream.of(Game.values()).map(this::show).toList()));
    }

    Command show(Game game) {
        return Command.of(game.title(), () -> app.showGame(game))
                .on(Command.CTRL, KeyEvent.VK_1 + List.of(Game.values()).indexOf(game))
                .checkedIf(() -> arcade.game() == game);
    }

    Command play() {
        return Command.of("command.play", () -> {
                    if (arcade.frame().isOver()) {
                        arcade.restart();
                    } else {
                        arcade.setPlaying(!arcade.isPlaying());
                    }
                })
                .on(KeyEvent.VK_ENTER)
                .on(Command.CTRL, KeyEvent.VK_P)
                .once();
    }

    Command restart() {
        return Command.of("command.restart", arcade::restart).on(Command.CTRL, KeyEvent.VK_R);
    }

    Command frame(int direction) {
        return Command.of(direction > 0 ? "command.frame.next" : "command.frame.previous", () -> arcade.step(direction))
                .on(direction > 0 ? KeyEvent.VK_PAGE_DOWN : KeyEvent.VK_PAGE_UP)
                .on(direction > 0 ? KeyEvent.VK_RIGHT : KeyEvent.VK_LEFT);
    }

    Command nextHit() {
        return Command.of("command.next-hit", () -> {
                    arcade.runToNextHit();
                    if (!app.preferences().motion()) {
                        arcade.hurry();
                    }
                })
                .on(KeyEvent.VK_B)
                .on(KeyEvent.VK_PERIOD)
                .once();
    }

    Command inspect() {
        return Command.of("command.inspect", app::inspect)
                .on(Command.CTRL, KeyEvent.VK_I)
                .enabledIf(() -> arcade.pair().isPresent());
    }

    Command test(HitTest test) {
        return LabCommands.forTest(test, () -> arcade.changeRules(rules -> rules.with(test)))
                .checkedIf(() -> arcade.frame().rules().test() == test);
    }

    Command option(Arcade.Option option) {
        int key = switch (option) {
            case OUTLINES -> KeyEvent.VK_L;
            case AUTOPLAY -> KeyEvent.VK_A;
            case PAUSE_ON_HIT -> KeyEvent.VK_U;
        };
        return Command.of("game.option." + Message.slug(option), () -> arcade.set(option, !arcade.has(option)))
                .on(Command.CTRL, key)
                .checkedIf(() -> arcade.has(option));
    }

    /** The better method that this scene is about. */
    Command method() {
        Command toggle = arcade.game() == Game.CROWD
                ? Command.of("game.option.pruned", () -> arcade.changeRules(rules -> rules.withPruned(!rules.pruned())))
                        .checkedIf(() -> arcade.frame().rules().pruned())
                : Command.of("game.option.swept", () -> arcade.changeRules(rules -> rules.withSwept(!rules.swept())))
                        .checkedIf(() -> arcade.frame().rules().swept());
        return toggle.on(Command.CTRL, KeyEvent.VK_K);
    }

    private Command more(int direction) {
        Command change = arcade.game() == Game.CROWD
                ? Command.of(direction > 0 ? "command.boxes.more" : "command.boxes.fewer", () -> stepCrowd(direction))
                : Command.of(
                        direction > 0 ? "command.laser.faster" : "command.laser.slower",
                        () -> arcade.changeRules(rules -> rules.withLaserSpeed(rules.laserSpeed() + direction)));
        return change.on(Command.CTRL, direction > 0 ? KeyEvent.VK_UP : KeyEvent.VK_DOWN);
    }

    private void stepCrowd(int direction) {
        int now = arcade.found().colliders().size();
        CROWDS.stream()
                .filter(size -> Integer.signum(size - now) == direction)
                .min(Comparator.comparing(size -> Math.abs(size - now)))
                .ifPresent(arcade::setCrowdSize);
    }
}
