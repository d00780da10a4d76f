package hitboxlab.lesson.paper;

import hitboxlab.export.Figure;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Mark;
import hitboxlab.lesson.course.Activity;
import hitboxlab.lesson.course.Beat;
import hitboxlab.lesson.course.Chapter;
import hitboxlab.lesson.course.Choice;
import hitboxlab.lesson.course.Course;
import hitboxlab.lesson.course.Excerpt;
import hitboxlab.lesson.course.Page;
import hitboxlab.lesson.model.Snapshots;
import hitboxlab.lesson.paint.PagePainter;
import hitboxlab.lesson.paint.PageSnapshot;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Fonts;
import hitboxlab.paint.Painting;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Pen;
import hitboxlab.paint.Theme;
import hitboxlab.steps.ListingLine;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import hitboxlab.text.Resources;
import hitboxlab.text.Translator;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The questions of a lesson as one web page to print, or their key. The page needs no other file. */
public final class Worksheet {
    public static final int MOST_QUESTIONS = 200;

    private static final Figure.Frame PICTURE = new Figure.Frame(440, 220);
    private static final Figure.Frame MEASURED_PICTURE = new Figure.Frame(440, 270);
    private static final double SQUARE = 10;
    private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Cntrl}&&[^\\n\\t]]");

    private record Item(int number, Page page, Beat asked, Beat revealed) {
        List<Choice> choices() {
            return asked.quiz().orElseThrow().choices(asked.scene());
        }
    }

    private final Appearance appearance;
    private final boolean isKey;
    private final StringBuilder html = new StringBuilder();

    private Worksheet(Appearance appearance, boolean isKey) {
        this.appearance = appearance;
        this.isKey = isKey;
    }

    /** Paper is light, whatever the window's theme. */
    public static byte[] of(Course course, boolean isKey, Language language, Fonts fonts) throws BadInput {
        List<Item> items = itemsOf(course);
        if (items.isEmpty()) {
            throw new BadInput("error.worksheet.empty");
        }
        if (items.size() > MOST_QUESTIONS) {
            throw new BadInput("error.worksheet.long", items.size(), MOST_QUESTIONS);
        }
        Worksheet sheet = new Worksheet(new Appearance(Palette.of(Theme.LIGHT), fonts, Translator.of(language)), isKey);
        sheet.write(course.title().orElse(Message.of("worksheet.title")), items, language);
        return sheet.html.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static List<Item> itemsOf(Course course) {
        List<Item> items = new ArrayList<>();
        for (Page page : course.pages()) {
            // All of a page's questions are on one sheet, so what a reveal adds must not be in a later one's picture.
            Set<Mark> answers = new HashSet<>();
            for (int beat = 0; beat < page.beats().size(); beat++) {
                Beat asked = page.beats().get(beat);
                if (asked.activity() instanceof Activity.Ask) {
                    Beat revealed = page.beats().get(beat + 1);
                    items.add(new Item(items.size() + 1, page, asked.without(answers), revealed));
                    revealed.layout().marks().stream()
                            .filter(mark -> !asked.layout().marks().contains(mark))
                            .forEach(answers::add);
                }
            }
        }
        return items;
    }

    private void write(Message title, List<Item> items, Language language) {
        String heading = say(isKey ? Message.of("worksheet.key", title) : title);
        html.append("<!DOCTYPE html>\n<html lang=\"")
                .append(language.tag())
                .append("\">\n<head>\n<meta charset=\"utf-8\">\n");
        element("title", "", heading);
        element("style", "", Resources.text("lessons/worksheet.css"));
        html.append("</head>\n<body>\n<header>\n");
        element("h1", "", heading);
        if (!isKey) {
            element("p", "name", say(Message.of("worksheet.name")));
        }
        element("p", "advice", say(Message.of("worksheet.advice")));
        html.append("</header>\n");
        items.forEach(this::item);
        html.append("</body>\n</html>\n");
    }

    private void item(Item item) {
        Beat beat = isKey ? item.revealed : item.asked;
        html.append("<section>\n<div class=\"words\">\n");
        // A practice question's title only repeats its number.
        boolean isTitled = !item.page.chapter().equals(Chapter.PRACTICE);
        element(
                "h2",
                "",
                say(Message.of(
                        "worksheet.item",
                        item.number,
                        isTitled ? item.page.title() : item.asked.textFor(beat.scene()))));
        if (isTitled) {
            element("p", "", say(item.asked.textFor(beat.scene())));
        }
        beat.code().ifPresent(code -> element("pre", "", numbered(code)));
        if (isKey) {
            answer(item);
        } else {
            beat.board().ifPresent(board -> element("pre", "", say(board)));
            if (!Snapshots.of(beat).hasAStage() || beat.layout().marks().isEmpty()) {
                numbers(beat.scene());
            }
            choices(item);
        }
        html.append("</div>\n");
        picture(item, beat);
        html.append("</section>\n");
    }

    private static String numbered(Excerpt code) {
        List<ListingLine> lines = code.lines();
        return IntStream.range(0, lines.size())
                .mapToObj(i ->
                        escaped((code.shown().first() + i) + " " + lines.get(i).code()))
                .collect(Collectors.joining("\n"));
    }

    private void numbers(Scene scene) {
        html.append("<table>\n<tr><th></th>");
        List.of("x", "y", "width", "height").forEach(name -> element("th", "", say(Message.of("numbers." + name))));
        for (Which which : Which.values()) {
            html.append("</tr>\n<tr>");
            element("th", "", which.variable());
            scene.get(which).numbers().forEach(number -> element("td", "", Decimals.plain(number)));
        }
        html.append("</tr>\n</table>\n");
    }

    private void choices(Item item) {
        html.append("<ol>\n");
        item.choices().forEach(choice -> element("li", "", say(choice.label())));
        html.append("</ol>\n");
    }

    private void answer(Item item) {
        List<Choice> choices = item.choices();
        for (int i = 0; i < choices.size(); i++) {
            if (choices.get(i).right()) {
                element("p", "right", reasoned(i, choices.get(i)));
            }
        }
        Workings.of(item.asked.quiz().orElseThrow(), item.asked.scene())
                .forEach(line -> element("p", "working", say(line)));
        for (int i = 0; i < choices.size(); i++) {
            if (!choices.get(i).right()) {
                element("p", "wrong", reasoned(i, choices.get(i)));
            }
        }
    }

    private String reasoned(int place, Choice choice) {
        return say(Message.of(
                choice.right() ? "worksheet.right" : "worksheet.wrong",
                Character.toString('A' + place),
                choice.label(),
                choice.reason()));
    }

    /** A question from the numbers alone gets an empty grid to sketch on. The code is set as text. */
    private void picture(Item item, Beat beat) {
        PageSnapshot page = Snapshots.of(beat);
        Figure.Frame frame = isKey ? MEASURED_PICTURE : PICTURE;
        Painting painting = page.hasAStage() ? new PagePainter(page)::main : Worksheet::grid;
        html.append("<figure>")
                .append(new Figure(appearance, painting, frame, (int) frame.width(), (int) frame.height())
                        .inlineSvg("q" + item.number))
                .append("</figure>\n");
    }

    private void element(String tag, String styleClass, String content) {
        html.append('<')
                .append(tag)
                .append(styleClass.isEmpty() ? "" : " class=\"" + styleClass + "\"")
                .append('>')
                .append(content)
                .append("</")
                .append(tag)
                .append(">\n");
    }

    private String say(Message message) {
        return escaped(appearance.words().inFull(message));
    }

    private static String escaped(String text) {
        return NOT_TEXT.matcher(text)
                .replaceAll(" ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    /** Squared paper, with room for any practice question at one unit a square. */
    private static void grid(Pen pen, Box area) {
        for (Axis axis : Axis.values()) {
            Axis across = axis.other();
            double end = area.low(across) + Math.floor(area.size(across) / SQUARE) * SQUARE;
            for (int line = 0; line * SQUARE <= area.size(axis); line++) {
                pen.line(
                        across,
                        area.low(across),
                        end,
                        area.low(axis) + line * SQUARE,
                        1,
                        line % 5 == 0 ? pen.colors().border() : pen.colors().grid());
            }
        }
    }
}
