package hitboxlab.widgets;

import hitboxlab.state.Model;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.Objects;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Holds one component, and builds it anew whenever a key read from the model changes. */
public final class SwappingPanel extends JPanel {
    private final Supplier<?> key;
    private final Supplier<JComponent> builder;
    private @Nullable Object built;

    public SwappingPanel(Model model, Supplier<?> key, Supplier<JComponent> builder) {
        super(new BorderLayout());
        this.key = key;
        this.builder = builder;
        update();
        Follow.model(model, this, this::update);
    }

    private void update() {
        Object wanted = key.get();
        if (!Objects.equals(wanted, built)) {
            built = wanted;
            Component focus =
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
            if (focus != null && isAncestorOf(focus)) {
                Focus.goHome(this);
            }
            removeAll();
            add(builder.get());
            revalidate();
            repaint();
        }
    }
}
