package hitboxlab.mycode.view;

import hitboxlab.lab.view.LabCommands;
import hitboxlab.mycode.model.Draft;
import hitboxlab.mycode.model.MoverTool;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.MenuSection;
import hitboxlab.widgets.ViewHost;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JButton;

/** The keys and menus of the replay, and of what can be done with a mover. */
record MoverCommands(MoverTool tool, ViewHost host, MoverView.Links links) {
    List<MenuSection> all() {
        Draft draft = tool.draft();
        return List.of(
                LabCommands.undoAndRedo(this::undo, draft::canUndo, draft::redo, draft::canRedo),
                MenuSection.in(
                        MenuSection.Menu.STEP,
                        line(1),
                        line(-1),
                        frame(1),
                        frame(-1),
                        replay(),
                        obstacle(1),
                        obstacle(-1)),
                MenuSection.in(
                        MenuSection.Menu.STEP,
                        FunctionCommands.repair(tool),
                        FunctionCommands.undoRepair(tool),
                        play(),
                        checkItsTest()),
                ReadingChoice.moversBox(tool).menu(),
                ReadingChoice.yAxis(tool).menu());
    }

    Command checkItsTest() {
        return Command.of("course.test-only", links.checkItsTest());
    }

    private void undo() {
        if (tool.repairs().canUndo()) {
            tool.repairs().undo();
        } else {
            tool.draft().undo();
        }
    }

    Command line(int direction) {
        return Command.of(
                        direction > 0 ? "command.line.next" : "command.line.previous",
                        () -> tool.goTo(replay -> replay.stepped(direction)))
                .on(direction > 0 ? KeyEvent.VK_RIGHT : KeyEvent.VK_LEFT)
                .on(direction > 0 ? KeyEvent.VK_PAGE_DOWN : KeyEvent.VK_PAGE_UP);
    }

    Command frame(int direction) {
        return Command.of(
                        direction > 0 ? "command.frame.next" : "command.frame.previous",
                        () -> tool.goTo(replay -> replay.atFrame(replay.frame() + direction)))
                .on(direction > 0 ? KeyEvent.VK_DOWN : KeyEvent.VK_UP);
    }

    /** With animation off it only goes back to the first frame. */
    Command replay() {
        return Command.of("course.replay", () -> {
                    if (host.hasMotion()) {
                        tool.play();
                    } else {
                        tool.goTo(replay -> replay.atFrame(0));
                    }
                })
                .on(Command.CTRL, KeyEvent.VK_R)
                .once();
    }

    Command obstacle(int direction) {
        return Command.of(
                        direction > 0 ? "course.obstacle.next" : "course.obstacle.previous",
                        () -> tool.nextObstacle(direction))
                .on(direction > 0 ? 0 : Command.SHIFT, KeyEvent.VK_F3);
    }

    /** Straight after typing, it waits for the check of the present text. */
    Command play() {
        return Command.of(
                        "course.play",
                        () -> tool.whenChecked(() -> {
                            if (tool.listing().isPresent()) {
                                links.play().run();
                            } else {
                                host.showNotice(Message.of("function.play.cannot"));
                            }
                        }))
                .on(KeyEvent.VK_F7)
                .once();
    }

    /** A click leaves the keyboard where it was. */
    static JButton button(Appearance appearance, String name, String faceKey, Command command) {
        JButton button = Controls.button(appearance, name, faceKey, command);
        button.setRequestFocusEnabled(false);
        return button;
    }
}
