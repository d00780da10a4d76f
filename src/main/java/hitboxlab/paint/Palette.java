package hitboxlab.paint;

import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Which;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import java.awt.Color;
import java.util.Properties;
import java.util.function.Function;

/** Colors by meaning. "lit" lies behind the text of the current step, and "glow" behind its marks. */
public record Palette(
        Color page,
        Color card,
        Color border,
        Color grid,
        Color ink,
        Color muted,
        Color r1,
        Color r2,
        Color apart,
        Color touching,
        Color overlapping,
        Color lit,
        Color glow,
        Color error) {

    /** The opacity of the card's color when it is laid over something that is out of date. */
    public static final double VEIL = 0.72;

    public static Palette of(Theme theme) {
        Properties colors = Resources.properties("themes/" + Message.slug(theme) + ".properties");
        Function<String, Color> color = name -> Color.decode(colors.getProperty(name));
        return new Palette(
                color.apply("page"),
                color.apply("card"),
                color.apply("border"),
                color.apply("grid"),
                color.apply("ink"),
                color.apply("muted"),
                color.apply("r1"),
                color.apply("r2"),
                color.apply("apart"),
                color.apply("touching"),
                color.apply("overlapping"),
                color.apply("lit"),
                color.apply("glow"),
                color.apply("error"));
    }

    public Color of(Which which) {
        return which == Which.R1 ? r1 : r2;
    }

    public Color of(Contact contact) {
        return switch (contact) {
            case APART -> apart;
            case TOUCHING -> touching;
            case OVERLAPPING -> overlapping;
        };
    }

    /** A pale, opaque version of a color, to put behind text of that color. */
    public Color tint(Color color) {
        return mix(card, color, 0.12);
    }

    public static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) Math.round(from.getRed() + (to.getRed() - from.getRed()) * share),
                (int) Math.round(from.getGreen() + (to.getGreen() - from.getGreen()) * share),
                (int) Math.round(from.getBlue() + (to.getBlue() - from.getBlue()) * share));
    }

    public static Color translucent(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) (255 * opacity));
    }
}
