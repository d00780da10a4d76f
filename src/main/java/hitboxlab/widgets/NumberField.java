package hitboxlab.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.TextStyle;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.math.BigDecimal;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A field for one number. What it cannot take gets a message above it and changes nothing. */
public final class NumberField extends JTextField {
    private final Appearance appearance;
    private final Supplier<BigDecimal> value;
    private final Taker accept;
    private String shown = "";
    private @Nullable JLabel complaint;

    public interface Taker {
        void take(BigDecimal number) throws BadInput;
    }

    public NumberField(Appearance appearance, Supplier<BigDecimal> value, Taker accept) {
        this.appearance = appearance;
        this.value = value;
        this.accept = accept;
        setHorizontalAlignment(RIGHT);
        setMargin(new Insets(2, 3, 2, 5));
        putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
        // Full-width digits, or whatever else is typed, need a font that has them.
        addCaretListener(event -> {
            Font font = Controls.font(appearance, TextStyle.BODY, getText());
            if (!font.equals(getFont())) {
                setFont(font);
            }
        });
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary() && isShowing()) {
                    commit();
                }
            }
        });
    }

    public boolean isEdited() {
        return !getText().equals(shown);
    }

    /** Says whether the text was a usable number. */
    public boolean commit() {
        try {
            if (isEdited()) {
                accept.take(Decimals.parse(getText()));
            }
            revert();
            return true;
        } catch (BadInput bad) {
            complain(bad.reason());
            return false;
        }
    }

    /** Follows the model, but leaves alone what is being typed for as long as the number stays the same. */
    public void follow() {
        if (!Decimals.plain(value.get()).equals(shown) || (complaint != null && !isFocusOwner())) {
            revert();
        }
    }

    public void revert() {
        shown = Decimals.plain(value.get());
        if (isEdited()) {
            setText(shown);
        }
        setCaretPosition(0);
        withdraw();
        setToolTipText(shown.length() > 4 ? shown : null);
    }

    private void complain(Message why) {
        withdraw();
        if (!isShowing()) {
            return;
        }
        String reason = appearance.words().say(why);
        JLabel label = Controls.label(
                appearance, reason, TextStyle.BODY, appearance.colors().card());
        label.setName("field-error");
        label.setOpaque(true);
        label.setBackground(appearance.colors().error());
        int pad = UIScale.scale(4);
        label.setBorder(BorderFactory.createEmptyBorder(pad, 2 * pad, pad, 2 * pad));
        label.setSize(label.getPreferredSize());
        JLayeredPane layers = getRootPane().getLayeredPane();
        Point corner = SwingUtilities.convertPoint(this, 0, -label.getHeight() - pad, layers);
        label.setLocation(Math.max(0, Math.min(corner.x, layers.getWidth() - label.getWidth())), corner.y);
        layers.add(label, JLayeredPane.POPUP_LAYER);
        complaint = label;
        putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
        getAccessibleContext().setAccessibleDescription(reason);
    }

    private void withdraw() {
        if (complaint != null) {
            JLabel label = complaint;
            label.setVisible(false);
            // The layered pane may be in the middle of removing this field, and its children must not change then.
            EventQueue.invokeLater(() -> label.getParent().remove(label));
            complaint = null;
            putClientProperty(FlatClientProperties.OUTLINE, null);
            getAccessibleContext().setAccessibleDescription(null);
        }
    }

    @Override
    public void copy() {
        SystemClipboard.copyFrom(this, this::complain);
    }

    @Override
    public void cut() {
        SystemClipboard.cutFrom(this, this::complain);
    }

    @Override
    public void paste() {
        SystemClipboard.pasteInto(this, this::complain);
    }

    /** A number that is cut off would pass for another one. */
    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Insets insets = getInsets();
        if (!isFocusOwner()
                && getFontMetrics(getFont()).stringWidth(getText()) > getWidth() - insets.left - insets.right) {
            Canvas.paintOn(this, graphics, appearance, (pen, area) -> {
                Box end = new Box(area.width() - 16, 4, 13, area.height() - 8);
                pen.fill(end, getBackground());
                pen.textIn("…", end, TextStyle.BODY, getForeground());
            });
        }
    }

    /** A new text must not lay the window out again on every frame of a drag: the field's size is fixed. */
    @Override
    public void revalidate() {
        repaint();
    }

    @Override
    public void removeNotify() {
        withdraw();
        super.removeNotify();
    }
}
