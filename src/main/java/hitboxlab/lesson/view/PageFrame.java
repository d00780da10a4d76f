package hitboxlab.lesson.view;

import com.formdev.flatlaf.FlatClientProperties;
import hitboxlab.lab.view.CompactPanels;
import hitboxlab.lesson.model.Chapter;
import hitboxlab.lesson.model.Lesson;
import hitboxlab.lesson.model.PageLayout;
import hitboxlab.lesson.model.PageWords;
import hitboxlab.lesson.model.Practice;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.NumberField;
import hitboxlab.widgets.PaintedPanel;
import java.awt.Color;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;

/** What surrounds every page: its heading, its back and next buttons, and the list of chapters. */
final class PageFrame {
    private PageFrame() {}

    /** The title, and the verdict on the pages that show one. */
    static JPanel heading(Appearance appearance, LayoutMode mode, Lesson lesson, Color background) {
        JPanel heading = Controls.panel(background, "insets 0 2 0 0, gap 8, fill, hidemode 3", "", "[fill]");
        JLabel title = Controls.label(
                appearance,
                "",
                mode.isPresenting() ? TextStyle.TITLE : TextStyle.HEADLINE,
                appearance.colors().ink());
        PaintedPanel verdict = CompactPanels.verdict(appearance, lesson.lab());
        verdict.setBackground(background);
        heading.add(title, "wmin 0, pushx");
        Follow.model(lesson, heading, () -> {
            title.setText(appearance.words().say(lesson.page().title()));
            // Removed rather than hidden, so that no tool can read it while a question is open.
            boolean wanted = lesson.layout().has(PageLayout.Part.VERDICT);
            if (wanted != (verdict.getParent() != null)) {
                if (wanted) {
                    heading.add(verdict, "w 144!, align right");
                } else {
                    heading.remove(verdict);
                }
                heading.revalidate();
                heading.repaint();
            }
        });
        return heading;
    }

    static JPanel footer(Appearance appearance, Lesson lesson) {
        JPanel footer =
                Controls.panel(appearance.colors().page(), "insets 0, gap 10, fill", "[][grow, fill][][]", "[fill]");
        JButton back = Controls.button(
                appearance, "lesson-back", "lesson.back", Command.of("command.beat.previous", lesson::back));
        JButton next = Controls.button(
                appearance, "lesson-next", "lesson.next", Command.of("command.beat.next", lesson::forward));
        next.putClientProperty(
                FlatClientProperties.STYLE,
                Map.of(
                        "background",
                        appearance.colors().r1(),
                        "foreground",
                        appearance.colors().card(),
                        "focusedBackground",
                        appearance.colors().ink(),
                        "focusedBorderColor",
                        appearance.colors().ink(),
                        "focusColor",
                        appearance.colors().ink()));
        JLabel counter = Controls.label(
                appearance, "", TextStyle.SMALL, appearance.colors().muted());
        PaintedPanel progress = new PaintedPanel(
                appearance,
                "progress",
                Message.of("lesson.progress"),
                lesson,
                (pen, area) -> LessonPainter.progress(
                        pen,
                        area,
                        Stream.of(Chapter.values())
                                .filter(lesson::has)
                                .map(lesson::progress)
                                .toList(),
                        lesson.page().chapter().number() - 1),
                () -> List.of(lesson.page().chapter().title()));
        progress.setBackground(appearance.colors().page());
        back.setRequestFocusEnabled(false);
        next.setRequestFocusEnabled(false);
        footer.add(back);
        footer.add(progress);
        footer.add(counter);
        footer.add(next, "w 112::");
        Follow.model(lesson, footer, () -> {
            back.setEnabled(!lesson.isAtStart());
            next.setText(appearance.words().say(PageWords.next(lesson)));
            counter.setText(appearance
                    .words()
                    .say(
                            lesson.page().chapter() == Chapter.PRACTICE
                                    ? lesson.practice().score().message()
                                    : PageWords.counter(lesson)));
        });
        return footer;
    }

    static Card chapters(Appearance appearance, Lesson lesson) {
        JPanel list =
                Controls.panel(appearance.colors().card(), "insets 4, gap 2, wrap 1, fillx", "[0:0, grow, fill]", "");
        for (Chapter chapter : Chapter.values()) {
            JToggleButton button = Controls.choice(
                    appearance,
                    lesson,
                    "chapter-" + chapter.number(),
                    LessonCommands.jump(lesson, chapter),
                    appearance.colors().r1());
            button.setRequestFocusEnabled(false);
            button.setHorizontalAlignment(SwingConstants.LEADING);
            Follow.model(
                    lesson,
                    button,
                    () -> button.setText(appearance
                            .words()
                            .say(
                                    lesson.progress(chapter) == 1 ? "chapter.done" : "chapter.entry",
                                    chapter.number(),
                                    chapter.title())));
            Follow.model(lesson, button, () -> button.setVisible(lesson.has(chapter)));
            list.add(button, "h 30, hidemode 3");
        }
        addPracticeSet(list, appearance, lesson, "split 2, gap 12 6 20, growx 0");
        return Card.holding(appearance, list);
    }

    static void addPracticeSet(JPanel panel, Appearance appearance, Lesson lesson, String labelPlacing) {
        panel.add(
                Controls.label(
                        appearance,
                        appearance.words().say("practice.set"),
                        TextStyle.SMALL,
                        appearance.colors().muted()),
                labelPlacing);
        NumberField seed = new NumberField(
                appearance,
                () -> BigDecimal.valueOf(lesson.practice().seed()),
                typed -> lesson.usePracticeSet(Practice.parseSeed(Decimals.plain(typed))));
        seed.setName("practice-set");
        seed.getAccessibleContext().setAccessibleName(appearance.words().say("practice.set"));
        Follow.model(lesson, seed, seed::follow);
        panel.add(seed, "w 80!");
    }
}
