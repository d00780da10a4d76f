package hitboxlab.lesson.course;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Push;
import hitboxlab.geometry.Scene;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Which way r1 leaves r2. */
final class PushChoices {
    private PushChoices() {}

    static List<Choice> of(Scene scene) {
        Optional<Push> shortest = scene.pushOut();
        if (shortest.isEmpty()) {
            return List.of(
                    new Choice(Message.of("answer.no-push"), true, Message.of("why.push.none")),
                    new Choice(Message.of("answer.some-push"), false, Message.of("why.push.none.wrong")));
        }
        BigDecimal x = scene.along(Axis.X).depth();
        BigDecimal y = scene.along(Axis.Y).depth();
        Push right = shortest.get();
        Push other = scene.pushAlong(right.axis().other());
        Push reversed = new Push(right.axis(), right.distance().negate());
        List<Choice> choices = new ArrayList<>(List.of(new Choice(
                way(right),
                true,
                x.compareTo(y) == 0 ? Message.of("why.push.equal", x) : Message.of("why.push", x, y))));
        // With equal depths the other axis is as short, and with level centers so is the other side.
        if (x.compareTo(y) != 0) {
            choices.add(new Choice(way(other), false, Message.of("why.push.longer")));
        }
        if (scene.along(right.axis()).offset().signum() != 0) {
            choices.add(new Choice(way(reversed), false, Message.of("why.push.deeper")));
        }
        if (choices.size() == 1) {
            choices.add(new Choice(Message.of("answer.no-push"), false, Message.of("why.push.needed")));
        }
        choices.sort(Comparator.comparing(choice -> choice.label().key()));
        return choices;
    }

    private static Message way(Push push) {
        return Message.of("way." + Message.slug(push.side()), push.distance().abs());
    }
}
