package hitboxlab.files;

import hitboxlab.geometry.Rect;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import java.util.stream.Collectors;

/** A rectangle written as X,Y,W,H. */
public final class RectText {
    private RectText() {}

    public static Rect parse(String text) throws BadInput {
        String[] parts = Decimals.narrow(text).split(",", -1);
        if (parts.length != 4) {
            throw new BadInput("error.rect.count", BadInput.quote(text), parts.length);
        }
        return new Rect(
                Decimals.parse(parts[0]), Decimals.parse(parts[1]), Decimals.parse(parts[2]), Decimals.parse(parts[3]));
    }

    public static String write(Rect rect) {
        return rect.numbers().stream().map(Decimals::plain).collect(Collectors.joining(", "));
    }
}
