package hitboxlab.explore;

import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.LabActions;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.view.Camera;
import hitboxlab.lab.view.LabCommands;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.ViewHost;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Explore's keys and menus. */
record ExploreCommands(ExploreModel model, Camera camera, ViewHost host) {
    List<MenuSection> all() {
        Lab lab = model.lab();
        List<MenuSection> sections = new ArrayList<>();
        sections.add(MenuSection.submenu(
                MenuSection.Menu.FILE,
                "menu.examples",
                Stream.of(ExampleScene.values())
                        .map(example -> Command.of(
                                example.title(), () -> show(() -> lab.load(MoveHistory.startingAt(example.scene())))))
                        .toList()));
        sections.add(MenuSection.in(
                MenuSection.Menu.FILE,
                Command.of("command.reset", () -> show(() -> LabActions.reset(lab)))
                        .on(Command.CTRL, KeyEvent.VK_R)));
        sections.addAll(LabCommands.editing(lab));
        sections.add(MenuSection.in(
                MenuSection.Menu.EDIT,
                Command.of("command.swap", () -> lab.edit(Scene::swapped)).on(Command.CTRL, KeyEvent.VK_E)));

        boolean hidden = host.isPresenting() && model.isConcealed();
        if (host.isPresenting()) {
            // These come first, so that while they apply they take the keys that would otherwise step.
            sections.add(MenuSection.in(
                    MenuSection.Menu.STEP,
                    Command.of("command.clue.next", model::revealNext)
                            .on(KeyEvent.VK_PAGE_DOWN)
                            .on(KeyEvent.VK_RIGHT)
                            .once()
                            .enabledIf(model::isConcealed),
                    Command.of("command.clue.previous", model::hideLastClue)
                            .on(KeyEvent.VK_PAGE_UP)
                            .on(KeyEvent.VK_LEFT)
                            .enabledIf(model::canHideAClue)));
        }
        if (model.showsEngines() && !hidden) {
            sections.addAll(EnginesCard.commands(model));
        }
        sections.addAll(hidden ? List.of(LabCommands.cases(lab)) : LabCommands.stepping(lab));
        if (!hidden) {
            sections.add(MenuSection.in(MenuSection.Menu.STEP, LabCommands.showWhole(lab))
                    .keysOnly());
        }
        sections.add(MenuSection.in(MenuSection.Menu.STEP, choose(HitTest.CENTER), choose(HitTest.EDGE), engines())
                .keysOnly());
        sections.addAll(LabCommands.viewing(lab, camera));
        sections.add(new MenuSection(MenuSection.Menu.VIEW, null, layers()).keysOnly());
        sections.add(MenuSection.in(
                        MenuSection.Menu.VIEW,
                        Command.of("command.conceal", model::toggleConcealed)
                                .on(KeyEvent.VK_PERIOD)
                                .on(KeyEvent.VK_B)
                                .enabledIf(host::isPresenting))
                .keysOnly());
        return sections;
    }

    Command choose(HitTest test) {
        Runnable show = () -> {
            model.closeEngines();
            LabActions.choose(model.lab(), test);
        };
        return LabCommands.forTest(test, show)
                .checkedIf(() ->
                        !model.showsEngines() && model.lab().state().cursor().test() == test);
    }

    Command engines() {
        return Command.of("tool.engines", model::openEngines)
                .on(Command.CTRL | Command.SHIFT, KeyEvent.VK_E)
                .checkedIf(model::showsEngines);
    }

    List<Command> layers() {
        return Layer.SWITCHED.stream().map(this::toggle).toList();
    }

    /** Ctrl+1 and Ctrl+2 select the rectangles, so the layers begin at 3. */
    private Command toggle(Layer layer) {
        BooleanSupplier applies =
                () -> layer.appliesTo(model.lab().state().cursor().test());
        return Command.of(layer.title(), () -> model.setOn(layer, !model.isOn(layer)))
                .on(Command.CTRL, KeyEvent.VK_3 + Layer.SWITCHED.indexOf(layer))
                .once()
                .enabledIf(applies)
                .checkedIf(() -> applies.getAsBoolean() && model.isOn(layer));
    }

    List<Command> codeLanguages() {
        return Stream.of(CodeLanguage.values())
                .map(language -> Command.of(
                                Message.of("verbatim", language.title()), () -> model.setCodeLanguage(language))
                        .checkedIf(() -> model.codeLanguage() == language))
                .toList();
    }

    private void show(Runnable newScene) {
        newScene.run();
        camera.fit(model.lab().scene());
    }
}
