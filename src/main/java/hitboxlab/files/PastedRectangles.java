package hitboxlab.files;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The rectangles in pasted text. Those given as four bare numbers can be read in three ways. */
public record PastedRectangles(List<Found> found) {
    public enum Layout {
        CORNER_AND_SIZE,
        TWO_CORNERS,
        CENTER_AND_SIZE
    }

    /** The names are those that the text used, or none for bare numbers. */
    public record Found(Rect rect, List<String> names) {
        Rect as(Layout layout) {
            Rect result = rect;
            for (Axis axis : names.isEmpty() ? List.of(Axis.values()) : List.<Axis>of()) {
                BigDecimal first = rect.position(axis);
                BigDecimal second = rect.size(axis);
                result = switch (layout) {
                    case CORNER_AND_SIZE -> result;
                    case TWO_CORNERS -> result.with(axis, first, second.subtract(first));
                    case CENTER_AND_SIZE ->
                        result.with(axis, first.subtract(second.divide(BigDecimal.valueOf(2))), second);
                };
            }
            return result;
        }
    }

    private static final Pattern NOT_COMPARISONS =
            Pattern.compile("<\\w{1,40}\\([^)\n]{0,200}\\)>|<[\\w.]{1,40}>|[-=]>|<<");
    private static final Pattern DEFINITION = Pattern.compile(
            "\\b(def|function)\\b[ \\w]{0,60}\\(|\\blambda [\\w, ]{1,200}:|\\) {0,9}=>|&&|\\|\\||\\)\\s{0,40}\\{[^{}]{0,2000}\\breturn\\b"
                    + "|\\b(func|fn|fun|void|bool|boolean) [\\w:.]{1,60} ?\\(|\\b(if|for|while) ?\\([^\n]{1,200}\\)\\s{0,9}\\{"
                    + "|\\b(class|struct) \\w{1,60}\\s{0,9}(\\{|\\(|:|extends\\b)|\\b(if|for|while) [^\n]{1,200}(:|\\bthen|\\bdo)[ \t\r]{0,9}\n"
                    + "|\\.(colliderect|[iI]ntersects|IntersectsWith|[oO]verlaps)\\(|CheckCollisionRecs\\(|SDL_Has|[\\w\\]] ?[-+]= ?\\w");
    private static final Pattern COMPARISON = Pattern.compile("[\\w)\\]] {0,9}[<>]=? {0,9}[(A-Za-z]");
    private static final Pattern LOGIC =
            Pattern.compile("(?i)\\b(return|if|and|or|abs|all|every)\\b|[A-Za-z)] ?\\+ ?[A-Za-z]");

    /** A function is not a pair of rectangles, however many numbers it holds. */
    public static boolean isCode(String text) {
        String code = PasteScanner.withoutComments(Decimals.toHalfWidth(text));
        return DEFINITION.matcher(code).find()
                || (COMPARISON
                                .matcher(NOT_COMPARISONS.matcher(code).replaceAll(";"))
                                .find()
                        && LOGIC.matcher(code).find());
    }

    /** One rectangle or two. */
    public static PastedRectangles read(String text) throws BadInput {
        TextFile.requireShort(text);
        List<Found> found = PasteScanner.scan(text);
        if (found.size() > 2) {
            throw new BadInput("error.paste.many", found.size());
        }
        for (Found each : found) {
            if (!each.rect.withinLimits()) {
                throw new BadInput("note.limit", Decimals.LARGEST);
            }
        }
        Matcher label =
                Pattern.compile("(?i)\\br([12])\\b").matcher(PasteScanner.withoutComments(Decimals.toHalfWidth(text)));
        boolean secondFirst = found.size() == 2
                && label.find()
                && label.group(1).equals("2")
                && label.find()
                && label.group(1).equals("1");
        return new PastedRectangles(secondFirst ? List.of(found.get(1), found.get(0)) : found);
    }

    public boolean hasBareNumbers() {
        return found.stream().anyMatch(each -> each.names.isEmpty());
    }

    /** A single rectangle replaces the selected one. */
    public Scene onto(Scene scene, Which selected, Layout layout) {
        return found.size() == 1
                ? scene.with(selected, found.get(0).as(layout))
                : new Scene(found.get(0).as(layout), found.get(1).as(layout));
    }

    public List<Message> howRead(Which selected, Layout layout) {
        List<Which> filled = found.size() == 1 ? List.of(selected) : List.of(Which.R1, Which.R2);
        return IntStream.range(0, found.size())
                .mapToObj(i -> {
                    String name = filled.get(i).variable();
                    return found.get(i).names.isEmpty()
                            ? Message.of("paste.bare", name, Message.of("paste.layout." + Message.slug(layout)))
                            : Message.of("paste.named", name, String.join(", ", found.get(i).names));
                })
                .toList();
    }
}
