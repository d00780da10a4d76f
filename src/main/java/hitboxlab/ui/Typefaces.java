package hitboxlab.ui;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.fonts.jetbrains_mono.FlatJetBrainsMonoFont;
import com.formdev.flatlaf.util.FontUtils;
import hitboxlab.draw.Fonts;
import java.awt.Font;

/** Loads the bundled fonts. Each falls back to the system's for characters that it lacks. */
final class Typefaces {
    private Typefaces() {}

    static Fonts load() {
        FlatInterFont.installStyle(FlatInterFont.STYLE_REGULAR);
        FlatInterFont.installStyle(FlatInterFont.STYLE_SEMIBOLD);
        FlatJetBrainsMonoFont.installStyle(FlatJetBrainsMonoFont.STYLE_REGULAR);
        return new Fonts(
                face(FlatInterFont.FAMILY), face(FlatInterFont.FAMILY_SEMIBOLD), face(FlatJetBrainsMonoFont.FAMILY));
    }

    private static Font face(String family) {
        // As a plain Font it survives a change of theme, which would replace a UIResource.
        return FontUtils.getCompositeFont(family, Font.PLAIN, 13).deriveFont(13f);
    }
}
