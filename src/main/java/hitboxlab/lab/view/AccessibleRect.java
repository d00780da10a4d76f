package hitboxlab.lab.view;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.Supplier;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Lets a screen reader find a rectangle that is only painted. It is in no container and draws nothing. */
final class AccessibleRect extends JComponent implements Accessible {
    private final Stage stage;
    private final Supplier<Rectangle> place;
    private final Supplier<String> description;

    AccessibleRect(Stage stage, String name, Supplier<Rectangle> place, Supplier<String> description) {
        this.stage = stage;
        this.place = place;
        this.description = description;
        setName(name);
    }

    @Override
    public Rectangle getBounds() {
        return place.get();
    }

    @Override
    public Point getLocation() {
        return getBounds().getLocation();
    }

    @Override
    public Dimension getSize() {
        return getBounds().getSize();
    }

    @Override
    public boolean contains(int x, int y) {
        return new Rectangle(getSize()).contains(x, y);
    }

    @Override
    public boolean isShowing() {
        return stage.isShowing();
    }

    @Override
    public Point getLocationOnScreen() {
        Point corner = getLocation();
        SwingUtilities.convertPointToScreen(corner, stage);
        return corner;
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJComponent() {
                @Override
                public String getAccessibleDescription() {
                    return description.get();
                }

                @Override
                public AccessibleRole getAccessibleRole() {
                    return AccessibleRole.ICON;
                }
            };
            accessibleContext.setAccessibleName(getName());
            accessibleContext.setAccessibleParent(stage);
        }
        return accessibleContext;
    }
}
