package hitboxlab.shell.view;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.shell.model.Notices;
import hitboxlab.text.Message;
import hitboxlab.widgets.Canvas;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.Follow;
import java.awt.AWTEvent;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.AWTEventListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * The strip under the view for notices and progress. It has no height while it is empty. It never changes while a
 * mouse button is down, because the view above would change size under the pointer.
 */
final class NoticeBar extends JPanel {
    private final Appearance appearance;
    private final Notices notices;
    private final AWTEventListener mouseWatch = event -> followButtons((MouseEvent) event);
    private boolean buttonIsDown;
    private List<Message> shown = List.of();
    private @Nullable JComponent text;
    private @Nullable ProgressRow progress;

    NoticeBar(Appearance appearance, Notices notices) {
        super(new BorderLayout());
        this.appearance = appearance;
        this.notices = notices;
        Follow.model(notices, this, () -> EventQueue.invokeLater(this::update));
    }

    @Override
    public void addNotify() {
        super.addNotify();
        // A release that went to another program is made up for by the next move.
        getToolkit().addAWTEventListener(mouseWatch, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
    }

    @Override
    public void removeNotify() {
        getToolkit().removeAWTEventListener(mouseWatch);
        super.removeNotify();
    }

    private void followButtons(MouseEvent event) {
        int id = event.getID();
        if (id == MouseEvent.MOUSE_PRESSED || id == MouseEvent.MOUSE_DRAGGED) {
            buttonIsDown = true;
        } else if (buttonIsDown && (id == MouseEvent.MOUSE_RELEASED || id == MouseEvent.MOUSE_MOVED)) {
            buttonIsDown = false;
            EventQueue.invokeLater(this::update);
        }
    }

    /** A long notice scrolls, so that most of the window is left to the view. */
    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                0, Math.min(super.getPreferredSize().height, getParent().getHeight() / 3));
    }

    private void update() {
        if (!buttonIsDown && isDisplayable()) {
            showText(notices.all());
            showProgress(notices.progress().orElse(null));
        }
    }

    private void showText(List<Message> messages) {
        if (messages.equals(shown)) {
            return;
        }
        shown = messages;
        if (text != null) {
            remove(text);
        }
        text = messages.isEmpty() ? null : Controls.scrolling(new Text(appearance, notices, messages));
        if (text != null) {
            add(text, BorderLayout.CENTER);
        }
        revalidate();
    }

    private void showProgress(Notices.@Nullable Progress work) {
        if (work != null) {
            if (progress == null) {
                progress = new ProgressRow(appearance, notices);
                add(progress.panel, BorderLayout.SOUTH);
                revalidate();
            }
            progress.show(work);
        } else if (progress != null) {
            remove(progress.panel);
            progress = null;
            revalidate();
        }
    }

    /** The notices' words. A click ends them. */
    private static final class Text extends Canvas {
        private static final int MILLIS_TO_NOTICE = 4_000;
        /** That is about 20 letters or 10 Chinese characters a second. */
        private static final int MILLIS_A_PIXEL = 8;

        private static final double LEFT = 12;
        private static final double TOP = 4;
        /** The cross and a scroll bar fit in it. */
        private static final double RIGHT = 44;

        private final String words;
        private final Timer reading;

        Text(Appearance appearance, Notices notices, List<Message> messages) {
            super(appearance, "notice", Message.of("notice.name"));
            words = messages.stream().map(appearance.words()::say).collect(Collectors.joining("\n"));
            setBackground(appearance.colors().ink());
            int millis = MILLIS_TO_NOTICE + MILLIS_A_PIXEL * (int) measuring().width(words, TextStyle.BODY);
            reading = new Timer(millis, event -> {
                if (SwingUtilities.getWindowAncestor(this).isActive()) {
                    notices.wereRead(messages);
                }
            });
            addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    notices.dismiss();
                }
            });
        }

        @Override
        public void addNotify() {
            super.addNotify();
            reading.start();
        }

        @Override
        public void removeNotify() {
            reading.stop();
            super.removeNotify();
        }

        private Pen measuring() {
            return Pen.measuring(appearance, UIScale.getUserScaleFactor());
        }

        /** It follows the window, whose width is known before this component has one. */
        private double lineWidth() {
            return unscaled(getRootPane().getWidth()) - LEFT - RIGHT;
        }

        @Override
        public Dimension getPreferredSize() {
            double height = measuring().height(words, TextStyle.BODY, lineWidth()) + 2 * TOP;
            return scaled(new Box(0, 0, 0, height)).getSize();
        }

        @Override
        protected void paint(Pen pen, Box area) {
            Box lines = new Box(LEFT, TOP, lineWidth(), area.height() - TOP);
            pen.paragraph(words, lines, TextStyle.BODY, pen.colors().card());
            Glyphs.mark(
                    pen,
                    Box.around(area.right() - 18, 13, 8, 8),
                    false,
                    pen.colors().card());
        }

        @Override
        protected String description() {
            return words;
        }
    }

    private static final class ProgressRow {
        private final Appearance appearance;
        private final JPanel panel;
        private final JLabel label;
        private final JProgressBar bar = new JProgressBar();

        ProgressRow(Appearance appearance, Notices notices) {
            this.appearance = appearance;
            panel = Controls.panel(appearance.colors().card(), "insets 3 12 3 8, gap 12", "[200::][grow, fill][]", "");
            label = Controls.label(
                    appearance, "", TextStyle.BODY, appearance.colors().ink());
            label.setLabelFor(bar);
            bar.setName("work-done");
            Command cancel = Command.of(
                    "button.cancel",
                    () -> notices.progress().ifPresent(work -> work.cancel().run()));
            JButton button = Controls.button(appearance, "cancel-work", "button.cancel", cancel);
            button.setRequestFocusEnabled(false);
            panel.add(label);
            panel.add(bar);
            panel.add(button);
        }

        void show(Notices.Progress work) {
            label.setText(appearance.words().say(work.text()));
            bar.setMaximum(work.total());
            bar.setValue(work.done());
        }
    }
}
