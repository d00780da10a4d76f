package hitboxlab.lab.paint;

import static java.util.Objects.requireNonNull;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.Mark;
import hitboxlab.lab.model.Marks;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lab.model.ThreeCases;
import hitboxlab.paint.Box;
import hitboxlab.paint.Glyphs;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.paint.Viewport;
import hitboxlab.steps.Highlight;
import java.awt.Color;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** The same two rectangles before, touching and overlapping, side by side and to one scale. */
public final class CasesPainter {
    private static final double HEADING = 30;
    private static final double CAPTION = 26;

    private CasesPainter() {}

    /** The pictures are no higher than the rectangles and their measurements need. Returns the y at which it ends. */
    public static double paint(Pen pen, Box area, ThreeCases cases) {
        Axis axis = cases.axis();
        Marks marks = new Marks(EnumSet.of(Mark.HALVES, Mark.DISTANCE, Mark.CONTACT), EnumSet.of(axis), Highlight.NONE);
        Map<Contact, Scene> scenes = cases.scenes();
        double width = area.width() / Contact.values().length;
        Box tallest = new Box(0, 0, width, area.height()).inset(4, HEADING, 4, CAPTION);
        Box room = BoardLayout.of(tallest, marks).room();
        List<Scene> all = List.copyOf(scenes.values());
        double spare = all.size() < Contact.values().length
                ? 0
                : room.height()
                        - all.stream()
                                .mapToDouble(scene ->
                                        Viewport.showing(all, room).box(scene).height())
                                .max()
                                .orElse(0);
        Box column = new Box(area.x(), area.y() + spare / 2, width, area.height() - spare);
        for (Contact contact : Contact.values()) {
            Color color = pen.colors().of(contact);
            String word = pen.say(contact.word());
            double left = column.centerX() - (pen.width(word, TextStyle.TITLE) + 36) / 2;
            Glyphs.contact(pen, new Box(left, column.y() + 7, 28, 16), contact, color);
            pen.text(word, left + 36, column.y() + HEADING / 2, TextStyle.TITLE, color);
            Box picture = column.inset(4, HEADING, 4, CAPTION);
            Scene shown = scenes.get(contact);
            if (shown == null) {
                pen.paragraph(
                        pen.say(requireNonNull(cases.obstacles().get(contact))),
                        picture.grown(-10),
                        TextStyle.BODY,
                        pen.colors().muted());
            } else {
                BoardPicture.paint(pen, picture, MoveHistory.startingAt(shown), marks, all, StagePainter.Backdrop.NONE);
                String caption = pen.fitted(pen.say(shown.along(axis).comparison()), TextStyle.CODE_LARGE, width);
                pen.textIn(caption, new Box(column.x(), picture.bottom(), width, CAPTION), TextStyle.CODE_LARGE, color);
            }
            column = column.moved(width, 0);
        }
        return column.bottom();
    }
}
