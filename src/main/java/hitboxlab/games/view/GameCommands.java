package hitboxlab.games.view;

import hitboxlab.code.HitTest;
import hitboxlab.games.GameList;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.GameSlider;
import hitboxlab.games.model.Setting;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.ViewHost;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The keys and menus of the Games view. Every control has a key, because presenting shows few of them. */
final class GameCommands {

    private final ViewHost host;
    private final Runnable inspect;
    private final GameRunner runner;

    GameCommands(GameRunner runner, ViewHost host, Runnable inspect) {
        this.runner = runner;
        this.host = host;
        this.inspect = inspect;
    }

    List<MenuSection> all() {
        BooleanSupplier paused = () -> !runner.isPlaying();
        return List.of(
                MenuSection.in(MenuSection.Menu.FILE, restart()),
                MenuSection.in(MenuSection.Menu.STEP, play(), frame(1), frame(-1), nextHit()),
                MenuSection.in(
                        MenuSection.Menu.STEP,
                        Command.of("command.pair.next", () -> runner.stepPair(1))
                                .on(KeyEvent.VK_DOWN)
                                .enabledIf(paused),
                        Command.of("command.pair.previous", () -> runner.stepPair(-1))
                                .on(KeyEvent.VK_UP)
                                .enabledIf(paused),
                        inspect()),
                MenuSection.in(MenuSection.Menu.EDIT, test(HitTest.CENTER), test(HitTest.EDGE)),
                MenuSection.in(
                        MenuSection.Menu.EDIT,
                        option(GameRunner.Option.OUTLINES),
                        option(GameRunner.Option.AUTOPLAY),
                        option(GameRunner.Option.PAUSE_ON_HIT)),
                new MenuSection(MenuSection.Menu.EDIT, null, ofThisGame()),
                new MenuSection(
                        MenuSection.Menu.VIEW,
                        null,
                        GameList.ALL.stream().map(this::show).toList()));
    }

    Command show(Game game) {
        return Command.of(game.title(), () -> {
                    runner.show(game);
                    runner.setPlaying(host.hasMotion());
                    host.rebuild();
                })
                .on(Command.CTRL, KeyEvent.VK_1 + GameList.ALL.indexOf(game))
                .checkedIf(() -> runner.game().equals(game));
    }

    Command play() {
        return Command.of("command.play", () -> {
                    if (runner.frame().isOver()) {
                        runner.restart();
                    } else {
                        runner.setPlaying(!runner.isPlaying());
                    }
                })
                .on(KeyEvent.VK_ENTER)
                .on(Command.CTRL, KeyEvent.VK_P)
                .once();
    }

    Command restart() {
        return Command.of("command.restart", runner::restart).on(Command.CTRL, KeyEvent.VK_R);
    }

    Command frame(int direction) {
        return Command.of(direction > 0 ? "command.frame.next" : "command.frame.previous", () -> runner.step(direction))
                .on(direction > 0 ? KeyEvent.VK_PAGE_DOWN : KeyEvent.VK_PAGE_UP)
                .on(direction > 0 ? KeyEvent.VK_RIGHT : KeyEvent.VK_LEFT);
    }

    Command nextHit() {
        return Command.of("command.next-hit", () -> {
                    runner.runToNextHit();
                    if (!host.hasMotion()) {
                        runner.skipToHit();
                    }
                })
                .on(KeyEvent.VK_B)
                .on(KeyEvent.VK_PERIOD)
                .once();
    }

    Command inspect() {
        return Command.of("command.inspect", inspect)
                .on(Command.CTRL, KeyEvent.VK_I)
                .enabledIf(() -> runner.pair().isPresent());
    }

    Command test(HitTest test) {
        return LabCommands.forTest(test, () -> runner.changeRules(rules -> rules.with(test)))
                .checkedIf(() -> runner.frame().rules().test() == test);
    }

    Command option(GameRunner.Option option) {
        int key = switch (option) {
            case OUTLINES -> KeyEvent.VK_L;
            case AUTOPLAY -> KeyEvent.VK_A;
            case PAUSE_ON_HIT -> KeyEvent.VK_U;
        };
        return Command.of("game.option." + Message.slug(option), () -> runner.set(option, !runner.has(option)))
                .on(Command.CTRL, key)
                .checkedIf(() -> runner.has(option));
    }

    private List<Command> ofThisGame() {
        List<Command> commands = new ArrayList<>();
        runner.game().slider().ifPresent(slider -> commands.addAll(List.of(slide(slider, 1), slide(slider, -1))));
        runner.game().betterMethod().ifPresent(method -> commands.add(toggle(method)));
        return commands;
    }

    Command toggle(Game.Switch method) {
        Setting setting = method.setting();
        return Command.of(method.title(), () -> runner.changeRules(rules -> rules.with(setting, !rules.isOn(setting))))
                .on(Command.CTRL, KeyEvent.VK_K)
                .checkedIf(() -> runner.frame().rules().isOn(setting));
    }

    private Command slide(GameSlider slider, int direction) {
        return Command.of(
                        slider.commandTitle(direction),
                        () -> slider.set(runner, slider.next(slider.value(runner), direction)))
                .on(Command.CTRL, direction > 0 ? KeyEvent.VK_UP : KeyEvent.VK_DOWN);
    }
}
