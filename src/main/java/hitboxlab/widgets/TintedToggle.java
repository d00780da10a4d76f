package hitboxlab.widgets;

import com.formdev.flatlaf.ui.FlatToggleButtonUI;
import java.awt.Color;
import javax.swing.AbstractButton;
import javax.swing.JToggleButton;

/** A toggle button with its own colors while it is chosen. A FlatLaf style would set them by reflection, which slows the start. */
final class TintedToggle extends JToggleButton {
    private final Color tint;
    private final Color ink;

    TintedToggle(Color tint, Color ink) {
        this.tint = tint;
        this.ink = ink;
        // The first time, in the superclass's constructor, the colors were not yet set.
        updateUI();
    }

    @Override
    public void updateUI() {
        setUI(new FlatToggleButtonUI(false) {
            @Override
            protected void installDefaults(AbstractButton button) {
                super.installDefaults(button);
                toolbarSelectedBackground = tint;
                toolbarSelectedForeground = ink;
            }
        });
    }
}
