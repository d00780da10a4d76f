package hitboxlab.games.view;

import hitboxlab.check.Method;
import hitboxlab.games.GameList;
import hitboxlab.games.model.Borrowing;
import hitboxlab.games.model.Game;
import hitboxlab.games.model.GameRunner;
import hitboxlab.games.model.GameSlider;
import hitboxlab.games.world.Setting;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Fold;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.ViewHost;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The keys and menus of the Games view. Every control has a key, because presenting shows few of them. */
final class GameCommands {

    private final ViewHost host;
    private final GamesView.Links links;
    private final GameRunner runner;
    private final Fold codeFold = new Fold();

    GameCommands(GameRunner runner, ViewHost host, GamesView.Links links) {
        this.runner = runner;
        this.host = host;
        this.links = links;
    }

    List<MenuSection> all() {
        BooleanSupplier paused = () -> !runner.isPlaying();
        return List.of(
                MenuSection.in(MenuSection.Menu.FILE, restart()),
                MenuSection.in(MenuSection.Menu.STEP, play(), frame(1), frame(-1), line(1), line(-1), nextHit()),
                MenuSection.in(
                        MenuSection.Menu.STEP,
                        Command.of("command.pair.next", () -> runner.watch().stepPair(1))
                                .on(KeyEvent.VK_DOWN)
                                .enabledIf(paused),
                        Command.of("command.pair.previous", () -> runner.watch().stepPair(-1))
                                .on(KeyEvent.VK_UP)
                                .enabledIf(paused),
                        inspect(),
                        toEditor()),
                new MenuSection(
                        MenuSection.Menu.EDIT,
                        null,
                        runner.game().hasAMover()
                                ? Stream.concat(movers().stream(), Stream.of(nextMover()))
                                        .toList()
                                : tests()),
                new MenuSection(
                        MenuSection.Menu.EDIT,
                        null,
                        Stream.of(GameRunner.Option.values())
                                .filter(option -> !runner.game().hasAMover()
                                        || runner.game().options().contains(option))
                                .map(this::option)
                                .toList()),
                new MenuSection(MenuSection.Menu.EDIT, null, ofThisGame()),
                new MenuSection(
                        MenuSection.Menu.VIEW,
                        null,
                        GameList.ALL.stream().map(this::show).toList()),
                MenuSection.in(MenuSection.Menu.VIEW, showCode()));
    }

    /** The code is folded only in the layouts in which it would squeeze the field. */
    Fold codeFold() {
        return codeFold;
    }

    Command showCode() {
        return codeFold.toggle("button.code").on(Command.CTRL, KeyEvent.VK_B);
    }

    private void stepLine(int direction) {
        if (!codeFold.isOpen()) {
            showCode().run();
        }
        runner.watch().stepLine(direction);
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
                    if (runner.snapshot().hasEnded()) {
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
        return Command.of(direction > 0 ? "command.frame.next" : "command.frame.previous", () -> {
                    if (runner.has(GameRunner.Option.BY_LINES)) {
                        stepLine(direction);
                    } else {
                        runner.step(direction);
                    }
                })
                .on(direction > 0 ? KeyEvent.VK_PAGE_DOWN : KeyEvent.VK_PAGE_UP)
                .on(direction > 0 ? KeyEvent.VK_RIGHT : KeyEvent.VK_LEFT);
    }

    Command line(int direction) {
        return Command.of(direction > 0 ? "command.line.next" : "command.line.previous", () -> stepLine(direction))
                .on(Command.SHIFT, direction > 0 ? KeyEvent.VK_RIGHT : KeyEvent.VK_LEFT);
    }

    Command toEditor() {
        return Command.of("command.to-editor", links.openInEditor())
                .on(KeyEvent.VK_F7)
                .once();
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
        return Command.of("command.inspect", links.inspect())
                .on(Command.CTRL, KeyEvent.VK_I)
                .enabledIf(() -> runner.watch().pair().isPresent());
    }

    /** The built-in tests in their order, and then the function from My Code if there is one. */
    List<Command> tests() {
        Borrowing borrowing = runner.borrowing();
        List<Command> tests = new ArrayList<>();
        for (HitTest test : HitTest.values()) {
            tests.add(LabCommands.forTest(test, () -> borrowing.useBuiltIn(test))
                    .checkedIf(
                            () -> !borrowing.isInUse() && runner.frame().rules().test() == test));
        }
        return withLent(tests);
    }

    List<Command> movers() {
        Borrowing borrowing = runner.borrowing();
        List<Command> choices = new ArrayList<>();
        for (Method method : Method.values()) {
            choices.add(Command.of(method.title(), () -> borrowing.useBuiltIn(method))
                    .checkedIf(() -> borrowing.method().equals(Optional.of(method))));
        }
        return withLent(choices);
    }

    private List<Command> withLent(List<Command> builtIn) {
        Borrowing borrowing = runner.borrowing();
        List<Command> choices = new ArrayList<>(builtIn);
        borrowing
                .title()
                .ifPresent(title -> choices.add(Command.of(title, borrowing::use)
                        .on(Command.CTRL, KeyEvent.VK_E)
                        .checkedIf(borrowing::isInUse)));
        return choices;
    }

    private Command nextMover() {
        return Command.of("command.method.next", runner.borrowing()::useNextMover)
                .on(Command.CTRL, KeyEvent.VK_T);
    }

    Command option(GameRunner.Option option) {
        int key = switch (option) {
            case OUTLINES -> KeyEvent.VK_L;
            case AUTOPLAY -> KeyEvent.VK_A;
            case PAUSE_ON_HIT -> KeyEvent.VK_U;
            case PAUSE_ON_WRONG -> KeyEvent.VK_G;
            case BY_LINES -> KeyEvent.VK_J;
        };
        return Command.of("game.option." + Message.slug(option), () -> runner.set(option, !runner.has(option)))
                .on(Command.CTRL, key)
                .checkedIf(() -> runner.has(option));
    }

    private List<Command> ofThisGame() {
        List<Command> commands = new ArrayList<>();
        runner.game().slider().ifPresent(slider -> commands.addAll(List.of(slide(slider, 1), slide(slider, -1))));
        runner.game().ownSwitch().ifPresent(method -> commands.add(toggle(method)));
        return commands;
    }

    Command toggle(Game.Switch method) {
        Setting setting = method.setting();
        return Command.of(method.title(), () -> runner.changeRules(rules -> rules.with(setting, !rules.isOn(setting))))
                .on(Command.CTRL, KeyEvent.VK_K)
                .enabledIf(() -> method.isAvailable(runner.frame().rules()))
                .checkedIf(() -> method.isAvailable(runner.frame().rules())
                        && runner.frame().rules().isOn(setting));
    }

    private Command slide(GameSlider slider, int direction) {
        return Command.of(
                        slider.commandTitle(direction),
                        () -> slider.set(runner, slider.next(slider.value(runner), direction)))
                .on(Command.CTRL, direction > 0 ? KeyEvent.VK_UP : KeyEvent.VK_DOWN);
    }
}
