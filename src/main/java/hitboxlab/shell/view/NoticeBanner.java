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
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;

/** Shows the app's notice over the top of the window, until a click, Escape or the next command. */
final class NoticeBanner extends Canvas {
    private static final double WIDEST = 640;

    /** Under the tabs and the buttons below them, and well clear of a question's answers. */
    private static final double TOP = 116;

    private final Notices notices;

    private NoticeBanner(Appearance appearance, Notices notices) {
        super(appearance, "notice", Message.of("notice.name"));
        this.notices = notices;
        setOpaque(false);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                notices.dismiss();
            }
        });
    }

    /** Makes the window show the notice as it is now, or none. */
    static void update(JRootPane root, Appearance appearance, Notices notices) {
        JLayeredPane layers = root.getLayeredPane();
        for (Component old : layers.getComponents()) {
            if (old instanceof NoticeBanner) {
                layers.remove(old);
                layers.repaint(old.getBounds());
            }
        }
        if (notices.current().isPresent()) {
            NoticeBanner banner = new NoticeBanner(appearance, notices);
            Pen pen = Pen.measuring(appearance, UIScale.getUserScaleFactor());
            double room = unscaled(layers.getWidth());
            double width = Math.min(pen.width(banner.description(), TextStyle.BODY) + 4, Math.min(WIDEST, room - 80));
            double height = pen.height(banner.description(), TextStyle.BODY, width - 2) + 20;
            banner.setBounds(scaled(new Box((room - width - 52) / 2, TOP, width + 52, height)));
            layers.add(banner, JLayeredPane.MODAL_LAYER);
            layers.repaint(banner.getBounds());
        }
    }

    @Override
    protected void paint(Pen pen, Box area) {
        pen.roundedBox(area, 8, pen.colors().ink());
        pen.paragraph(
                description(),
                area.inset(14, 10, 38, 10),
                TextStyle.BODY,
                pen.colors().card());
        Glyphs.mark(
                pen,
                Box.around(area.right() - 18, 19, 8, 8),
                false,
                pen.colors().card());
    }

    @Override
    protected String description() {
        return notices.current().map(appearance.words()::say).orElse("");
    }
}
