package hitboxlab.files;

import hitboxlab.geometry.Rect;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A rectangle written as X,Y,W,H. Semicolons or tabs may part the numbers instead, and then a comma is a decimal
 * point.
 */
public final class RectText {
    private RectText() {}

    public static Rect parse(String text) throws BadInput {
        String plain = Decimals.toHalfWidth(text).replace('、', ',').strip().replaceAll("^[(\\[\"]|[)\\]\"]?[;,]?$", "");
        boolean decimalCommas = plain.split("[;\t]+", -1).length == 4 && !plain.contains(",\t");
        String commaOrSpace = plain.contains(",") ? "," : "[\\s;]+";
        String[] parts = plain.strip().split(decimalCommas ? "[;\t]+" : commaOrSpace, -1);
        if (parts.length != 4) {
            throw new BadInput("error.rect.count", BadInput.quote(text), parts.length);
        }
        List<BigDecimal> n = new ArrayList<>();
        CellNumbers cells = CellNumbers.of(List.of(parts), false);
        for (String part : parts) {
            n.add(decimalCommas ? cells.parse(part) : Decimals.parse(part));
        }
        return new Rect(n.get(0), n.get(1), n.get(2), n.get(3));
    }

    public static String write(Rect rect) {
        return rect.numbers().stream().map(Decimals::plain).collect(Collectors.joining(", "));
    }
}
