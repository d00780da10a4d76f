package hitboxlab.lesson.view;

import hitboxlab.lesson.model.Chapter;
import hitboxlab.lesson.model.Lesson;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.MenuSection;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The lesson's keys and menus. */
final class LessonCommands {
    static final int MOST_CHOICES = 3;

    private LessonCommands() {}

    static List<MenuSection> of(Lesson lesson, Runnable restore) {
        List<Command> answers = new ArrayList<>(List.of(
                Command.of("command.choice.next", () -> lesson.moveHighlight(1))
                        .on(KeyEvent.VK_DOWN)
                        .enabledIf(lesson::isOpenQuestion),
                Command.of("command.choice.previous", () -> lesson.moveHighlight(-1))
                        .on(KeyEvent.VK_UP)
                        .enabledIf(lesson::isOpenQuestion),
                Command.of(
                                "command.choice.give",
                                () -> lesson.answer(lesson.attempts().highlighted()))
                        .on(KeyEvent.VK_ENTER)
                        .enabledIf(() ->
                                lesson.isOpenQuestion() && lesson.attempts().highlighted() >= 0)));
        for (int i = 0; i < MOST_CHOICES; i++) {
            int choice = i;
            answers.add(Command.of(Message.of("command.choice", i + 1), () -> lesson.answer(choice))
                    .on(KeyEvent.VK_1 + i)
                    .on(KeyEvent.VK_NUMPAD1 + i)
                    .enabledIf(() ->
                            lesson.isOpenQuestion() && choice < lesson.choices().size()));
        }
        return List.of(
                MenuSection.in(
                        MenuSection.Menu.STEP,
                        Command.of("command.beat.next", lesson::forward)
                                .on(KeyEvent.VK_RIGHT)
                                .on(KeyEvent.VK_PAGE_DOWN),
                        Command.of("command.beat.previous", lesson::back)
                                .on(KeyEvent.VK_LEFT)
                                .on(KeyEvent.VK_PAGE_UP),
                        Command.of("command.lesson.first", () -> lesson.goTo(1)).on(KeyEvent.VK_HOME),
                        Command.of("command.lesson.last", () -> lesson.goTo(lesson.count()))
                                .on(KeyEvent.VK_END)),
                MenuSection.in(
                        MenuSection.Menu.STEP,
                        Command.of("command.chapter.next", () -> lesson.skipChapters(1))
                                .on(Command.CTRL, KeyEvent.VK_RIGHT),
                        Command.of("command.chapter.previous", () -> lesson.skipChapters(-1))
                                .on(Command.CTRL, KeyEvent.VK_LEFT)),
                MenuSection.submenu(
                        MenuSection.Menu.STEP,
                        "menu.chapters",
                        Stream.of(Chapter.values())
                                .map(chapter -> jump(lesson, chapter))
                                .toList()),
                new MenuSection(MenuSection.Menu.STEP, null, answers),
                MenuSection.in(
                        MenuSection.Menu.EDIT,
                        restore(restore),
                        Command.of("command.practice.restart", lesson::restartPracticeSet)));
    }

    static Command restore(Runnable restore) {
        return Command.of("command.restore", restore).on(Command.CTRL, KeyEvent.VK_R);
    }

    static Command jump(Lesson lesson, Chapter chapter) {
        return Command.of(chapter.title(), () -> lesson.goTo(chapter))
                .enabledIf(() -> lesson.has(chapter))
                .checkedIf(() -> lesson.page().chapter() == chapter);
    }
}
