package hitboxlab.lesson.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.lesson.model.Lesson;
import hitboxlab.lesson.model.PageWords;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import java.awt.Graphics;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.JButton;

/** One answer to the present question. */
final class ChoiceButton extends JButton {
    private final Appearance appearance;
    private final Lesson lesson;
    private final int index;
    private final TextStyle style;

    ChoiceButton(Appearance appearance, Lesson lesson, int index, TextStyle style) {
        this.appearance = appearance;
        this.lesson = lesson;
        this.index = index;
        this.style = style;
        setName("choice-" + (index + 1));
        setFont(Controls.font(appearance, style, ""));
        setBorderPainted(false);
        setContentAreaFilled(false);
        setRolloverEnabled(true);
        setRequestFocusEnabled(false);
        addActionListener(event -> lesson.answer(index));
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                lesson.highlight(index);
            }

            @Override
            public void focusLost(FocusEvent event) {
                if (lesson.attempts().highlighted() == index) {
                    lesson.highlight(-1);
                }
            }
        });
        Follow.model(lesson, this, () -> {
            setVisible(isOffered());
            getAccessibleContext()
                    .setAccessibleName(isOffered() ? appearance.words().inFull(PageWords.choice(lesson, index)) : "");
            repaint();
        });
    }

    private boolean isOffered() {
        return index < lesson.choices().size();
    }

    double heightFor(double width) {
        Pen pen = Pen.measuring(appearance, UIScale.getUserScaleFactor());
        return isOffered()
                ? Math.max(
                        style == TextStyle.SMALL ? 26 : 38,
                        LessonPainter.choiceHeight(pen, width - 2, lesson.choices(), style))
                : 0;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (isOffered()) {

            boolean highlighted = hasFocus()
                    || (lesson.isOpenQuestion()
                            && (lesson.attempts().highlighted() == index
                                    || getModel().isRollover()));
            boolean explained = PageWords.isExplained(lesson, index);
            Canvas.paintOn(
                    this,
                    graphics,
                    appearance,
                    (pen, area) ->
                            LessonPainter.choice(pen, area, lesson.choices(), index, explained, highlighted, style));
        }
    }
}
