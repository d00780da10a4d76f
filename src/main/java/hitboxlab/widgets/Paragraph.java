package hitboxlab.widgets;

import com.formdev.flatlaf.util.UIScale;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.state.Model;
import hitboxlab.text.Message;
import java.awt.Color;
import java.util.function.Supplier;

/** Wrapped text that follows a model. It is painted, so a user's own words in it are never taken for HTML. */
public final class Paragraph extends Canvas {
    private final TextStyle style;
    private final Supplier<String> text;
    private final Supplier<Color> color;
    private Supplier<String> spoken;

    public Paragraph(
            Appearance appearance,
            String name,
            Model model,
            TextStyle style,
            Supplier<String> text,
            Supplier<Color> color) {
        super(appearance, name, Message.of("text.name"));
        this.style = style;
        this.text = text;
        this.color = color;
        spoken = text;
        Follow.model(model, this, () -> {
            if (getParent() instanceof RowStack column
                    && getWidth() > 0
                    && Math.abs(heightFor(area().width()) - area().height()) > 1) {
                column.revalidate();
            }
            refresh();
        });
    }

    public void speak(Supplier<String> description) {
        spoken = description;
    }

    public double heightFor(double width) {
        return Pen.measuring(appearance, UIScale.getUserScaleFactor()).height(text.get(), style, width - 4);
    }

    @Override
    protected void paint(Pen pen, Box area) {
        pen.paragraph(text.get(), area.inset(2, 0, 0, 0), style, color.get());
    }

    @Override
    protected String description() {
        return spoken.get();
    }
}
