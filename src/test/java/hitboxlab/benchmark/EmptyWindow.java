package hitboxlab.benchmark;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The yardstick for starting: FlatLaf and MigLayout with 20 components, and nothing else. */
public final class EmptyWindow {
    private EmptyWindow() {}

    public static void main(String[] args) {
        EventQueue.invokeLater(() -> {
            FlatLightLaf.setup();
            JPanel panel = new JPanel(new MigLayout("wrap 4, align center center"));
            for (int row = 0; row < 5; row++) {
                panel.add(new JLabel("Label"));
                panel.add(new JTextField("Field", 8));
                panel.add(new JCheckBox("Check"));
                panel.add(new JButton("Button"));
            }
            JFrame frame = new JFrame("Empty");
            frame.setContentPane(panel);
            // The same size as the program's window, so that the screen has as much to do.
            Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
            frame.setBounds(screen.width / 10, screen.height / 10, screen.width * 4 / 5, screen.height * 4 / 5);
            frame.setVisible(true);
        });
    }
}
