package hitboxlab.lesson.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.lesson.course.Chapter;
import hitboxlab.lesson.course.Page;
import hitboxlab.lesson.model.Lesson;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.Translator;
import hitboxlab.widgets.Controls;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;

/** Every page by its number and title. Enter or a double click goes to one. */
final class PageListDialog {
    private PageListDialog() {}

    static void show(Component owner, Appearance appearance, Lesson lesson) {
        Translator words = appearance.words();
        List<Page> pages = lesson.course().pages();
        String[] rows = IntStream.rangeClosed(1, lesson.count())
                .mapToObj(number -> number > pages.size()
                        ? words.say("chapter.entry", number, Chapter.PRACTICE.title())
                        : words.say(
                                "lesson.page-entry",
                                number,
                                pages.get(number - 1).title(),
                                pages.get(number - 1).chapter().title()))
                .toArray(String[]::new);
        JList<String> list = new JList<>(rows);
        list.setName("page-list");
        ((JComponent) list.getCellRenderer()).putClientProperty("html.disable", true);
        list.setFont(Controls.font(appearance, TextStyle.BODY, String.join("", rows)));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setSelectedIndex(lesson.number() - 1);
        JScrollPane scrolling = new JScrollPane(list);
        scrolling.setPreferredSize(
                new Dimension(Math.min(UIScale.scale(460), owner.getWidth() * 4 / 5), owner.getHeight() * 3 / 5));
        Object[] buttons = {words.say("lesson.go"), words.say("button.cancel")};
        JOptionPane pane =
                new JOptionPane(
                        scrolling, JOptionPane.PLAIN_MESSAGE, JOptionPane.DEFAULT_OPTION, null, buttons, buttons[0]) {
                    @Override
                    public void selectInitialValue() {
                        super.selectInitialValue();
                        list.requestFocusInWindow();
                        list.ensureIndexIsVisible(list.getSelectedIndex());
                    }
                };
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    pane.setValue(buttons[0]);
                }
            }
        });
        JDialog dialog = pane.createDialog(owner, words.say("command.pages"));
        dialog.setVisible(true);
        dialog.dispose();
        if (buttons[0].equals(pane.getValue()) && list.getSelectedIndex() >= 0) {
            lesson.goTo(list.getSelectedIndex() + 1);
        }
    }
}
