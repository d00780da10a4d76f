package hitboxlab.lesson.view;

import com.formdev.flatlaf.FlatClientProperties;
import hitboxlab.lab.paint.VerdictPainter;
import hitboxlab.lesson.course.PageLayout;
import hitboxlab.lesson.model.Lesson;
import hitboxlab.lesson.model.PageWords;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.PaintedPanel;
import java.awt.Color;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** What surrounds every page: its heading, and its back and next buttons. */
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
        PaintedPanel verdict = new PaintedPanel(
                appearance,
                "verdict",
                Message.of("verdict.name"),
                lesson.lab(),
                (pen, area) ->
                        VerdictPainter.word(pen, area, lesson.lab().scene().contact()),
                () -> List.of(lesson.lab().scene().contact().word()));
        verdict.setBackground(background);
        heading.add(title, "wmin 0, pushx");
        Follow.model(lesson, heading, () -> {
            title.setText(appearance.words().say(lesson.page().title()));
            // The verdict is removed rather than hidden, so that no tool can read it while a question is open.
            boolean wanted = lesson.layout().has(PageLayout.Feature.VERDICT);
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

    static JPanel footer(Appearance appearance, Lesson lesson, LessonCommands commands) {
        JPanel footer =
                Controls.panel(appearance.colors().page(), "insets 0, gap 10, fill, hidemode 3, nogrid", "", "[fill]");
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
                        lesson.chapters().stream()
                                .limit(LessonCommands.MOST_CHAPTERS)
                                .map(lesson::progress)
                                .toList(),
                        lesson.chapters().indexOf(lesson.page().chapter())),
                () -> List.of(lesson.page().chapter().title()));
        progress.setBackground(appearance.colors().page());
        back.setRequestFocusEnabled(false);
        next.setRequestFocusEnabled(false);
        footer.add(back);
        footer.add(progress, "growx, pushx, wmin 0");
        footer.add(counter);
        JButton own = Controls.button(appearance, "page-button", "command.page-button", commands.pageButton());
        Controls.emphasize(own, appearance);
        own.setRequestFocusEnabled(false);
        footer.add(own);
        footer.add(next, "w 112::");
        Follow.model(lesson, footer, () -> {
            back.setEnabled(!lesson.isAtStart());
            next.setVisible(!lesson.showsResult());
            own.setVisible(PageWords.button(lesson).isPresent());
            PageWords.button(lesson).map(appearance.words()::say).ifPresent(own::setText);
            next.setText(appearance.words().say(PageWords.next(lesson)));
            counter.setText(appearance
                    .words()
                    .say(lesson.inPractice() ? lesson.practice().score().message() : PageWords.counter(lesson)));
        });
        return footer;
    }
}
