package hitboxlab.ui;

import com.formdev.flatlaf.FlatClientProperties;
import hitboxlab.app.App;
import hitboxlab.app.ViewName;
import hitboxlab.draw.Look;
import hitboxlab.text.Message;
import hitboxlab.ui.parts.Controls;
import hitboxlab.ui.parts.Mode;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The tabs, the view's own controls, and the way into and out of presenting. */
final class TopBar {
    private TopBar() {}

    static JPanel build(Look look, Mode mode, App app, JComponent toolbar) {
        if (mode.isPresenting()) {
            JPanel bar = Controls.panel(
                    look.colors().card(), "insets 1 6 1 4, gap 6, fill", "[0:0, grow, fill][]", "[26::]");
            bar.add(toolbar, "growy");
            JButton stop = Controls.button(look, "stop-presenting", "button.stop", WindowCommands.stopPresenting(app));
            stop.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            bar.add(stop);
            return bar;
        }
        JPanel bar = Controls.panel(look.colors().card(), "insets 0 4 0 8, gap 0, nogrid, fill", "", "[42!]");
        for (ViewName name : ViewName.values()) {
            JToggleButton tab = Controls.choice(
                    look,
                    app,
                    "view-" + Message.slug(name),
                    WindowCommands.show(app, name),
                    look.colors().ink());
            tab.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
            tab.setRequestFocusEnabled(false);
            tab.setForeground(
                    app.view() == name ? look.colors().ink() : look.colors().muted());
            bar.add(tab, "growy");
        }
        bar.add(toolbar, "gapleft 14, gapright 6, growx, pushx, wmin 0");
        bar.add(Controls.button(look, "present", "button.present", WindowCommands.present(app)));
        return bar;
    }
}
