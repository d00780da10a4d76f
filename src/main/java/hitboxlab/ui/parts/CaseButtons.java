package hitboxlab.ui.parts;

import com.formdev.flatlaf.ui.FlatLineBorder;
import com.formdev.flatlaf.util.UIScale;
import hitboxlab.draw.Box;
import hitboxlab.draw.Glyphs;
import hitboxlab.draw.Look;
import hitboxlab.draw.Pen;
import hitboxlab.geometry.Contact;
import hitboxlab.lab.Lab;
import hitboxlab.text.Message;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import javax.swing.Icon;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** Before, Touching and Overlapping. The one that holds now is marked, and each slides r1 to its case. */
public final class CaseButtons {
    private CaseButtons() {}

    public static JPanel build(Look look, Lab lab, boolean marked) {
        JPanel row = Controls.panel(look.colors().card(), "insets 2, gap 2", "", "");
        row.setBorder(new FlatLineBorder(new Insets(0, 0, 0, 0), look.colors().border(), 1, 12));
        for (Contact contact : Contact.values()) {
            Command slide = LabCommands.slide(lab, contact)
                    .checkedIf(() -> marked && lab.destination().contact() == contact);
            JToggleButton button = Controls.choice(
                    look,
                    lab,
                    "case-" + Message.slug(contact),
                    slide,
                    look.colors().of(contact));
            button.setIcon(new Glyph(look, contact));
            button.setDisabledIcon(button.getIcon());
            button.setIconTextGap(7);
            Follow.model(lab, button, () -> {
                button.setToolTipText(
                        lab.obstacleTo(contact).map(look.words()::say).orElse(null));
            });
            row.add(button);
        }
        return row;
    }

    private record Glyph(Look look, Contact contact) implements Icon {
        @Override
        public void paintIcon(Component button, Graphics graphics, int x, int y) {
            Graphics2D g = (Graphics2D) graphics.create();
            g.translate(x, y);
            UIScale.scaleGraphics(g);
            Color color = button.isEnabled()
                    ? look.colors().of(contact)
                    : look.colors().border();
            Glyphs.contact(new Pen(g, look), new Box(1, 1, 24, 14), contact, color);
            g.dispose();
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(26);
        }

        @Override
        public int getIconHeight() {
            return UIScale.scale(16);
        }
    }
}
