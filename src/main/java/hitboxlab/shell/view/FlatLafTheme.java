package hitboxlab.shell.view;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.util.UIScale;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Theme;
import hitboxlab.text.Resources;
import java.awt.Color;
import java.awt.Font;
import java.awt.RenderingHints;
import java.util.HashMap;
import java.util.Map;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;

/** Dresses FlatLaf in a palette's colors. */
final class FlatLafTheme {
    private FlatLafTheme() {}

    static void install(Theme theme) {
        Palette colors = Palette.of(theme);
        Map<String, String> defaults = new HashMap<>();
        Resources.properties("themes/controls.properties")
                .forEach((key, value) -> defaults.put((String) key, (String) value));
        defaults.put("@background", hex(colors.card()));
        defaults.put("@foreground", hex(colors.ink()));
        defaults.put("@accentColor", hex(colors.r1()));
        defaults.put("@muted", hex(colors.muted()));
        defaults.put("@border", hex(colors.border()));
        defaults.put("@page", hex(colors.page()));
        FlatLaf laf = theme == Theme.DARK ? new FlatDarkLaf() : new FlatLightLaf();
        laf.setExtraDefaults(defaults);
        FlatLaf.setup(laf);
        // A bare X desktop gives no setting, and Swing would then draw jagged text.
        if (UIManager.get(RenderingHints.KEY_TEXT_ANTIALIASING) == null) {
            UIManager.put(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        }
    }

    static void scale(float zoom, Font font) {
        UIScale.setZoomFactor(zoom);

        UIManager.put("defaultFont", new FontUIResource(font.deriveFont(UIScale.scale(font.getSize2D()))));
    }

    private static String hex(Color color) {
        return "#" + Integer.toHexString(color.getRGB()).substring(2);
    }
}
