package hitboxlab.shell.view;

import com.formdev.flatlaf.FlatClientProperties;
import hitboxlab.paint.Appearance;
import hitboxlab.shell.model.App;
import hitboxlab.shell.model.ViewName;
import hitboxlab.text.Message;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.LayoutMode;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The tabs, the view's own controls, and the way into and out of presenting. */
final class TopBar {
    private TopBar() {}

    static JPanel build(Appearance appearance, LayoutMode mode, App app, JComponent toolbar) {
        if (mode.isPresenting()) {
            JPanel bar = Controls.panel(
                    appearance.colors().card(), "insets 1 6 1 4, gap 6, fill", "[0:0, grow, fill][]", "[26::]");
            bar.add(toolbar, "growy");
            JButton stop =
                    Controls.button(appearance, "stop-presenting", "button.stop", WindowCommands.stopPresenting(app));
            stop.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            bar.add(stop);
            return bar;
        }
        JPanel bar = Controls.panel(appearance.colors().card(), "insets 0 4 0 8, gap 0, nogrid, fill", "", "[42!]");
        for (ViewName name : ViewName.values()) {
            JToggleButton tab = Controls.choice(
                    appearance,
                    app,
                    "view-" + Message.slug(name),
                    WindowCommands.show(app, name),
                    appearance.colors().ink());
            tab.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
            tab.setRequestFocusEnabled(false);
            tab.setForeground(
                    app.view() == name
                            ? appearance.colors().ink()
                            : appearance.colors().muted());
            bar.add(tab, "growy");
        }
        bar.add(toolbar, "gapleft 14, gapright 6, growx, pushx, wmin 0");
        bar.add(Controls.button(appearance, "present", "button.present", WindowCommands.present(app)));
        return bar;
    }
}
