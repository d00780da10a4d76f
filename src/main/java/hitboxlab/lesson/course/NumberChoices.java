package hitboxlab.lesson.course;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Interval;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Questions answered with a number. Each wrong number is what one particular mistake gives. */
final class NumberChoices {
    private record Answer(BigDecimal value, Message reason) {}

    private NumberChoices() {}

    static List<Choice> center(Scene scene) {
        Interval span = scene.r1().span(Axis.X);
        return choices(
                new Answer(span.center(), Message.of("why.center", span.low(), span.size(), span.center())),
                new Answer(span.half(), Message.of("why.center.half")),
                new Answer(span.high(), Message.of("why.center.edge")));
    }

    static List<Choice> combined(Scene scene) {
        IntervalPair x = scene.along(Axis.X);
        return choices(
                new Answer(
                        x.combinedHalves(),
                        Message.of("why.combined", x.r1().half(), x.r2().half(), x.combinedHalves())),
                new Answer(x.r1().size().add(x.r2().size()), Message.of("why.combined.whole")),
                new Answer(x.r1().size(), Message.of("why.combined.same")));
    }

    static List<Choice> distance(Scene scene) {
        IntervalPair x = scene.along(Axis.X);
        return choices(
                new Answer(x.distance(), Message.of("why.distance", x.r1().center(), x.r2().center(), x.distance())),
                new Answer(x.r1().low().subtract(x.r2().low()).abs(), Message.of("why.corners")),
                new Answer(x.gap().abs(), Message.of("why.distance.edges")));
    }

    static List<Choice> offset(Scene scene, Axis axis) {
        IntervalPair intervals = scene.along(axis);
        return choices(
                new Answer(
                        intervals.offset(),
                        Message.of(
                                "why.offset",
                                intervals.r1().center(),
                                intervals.r2().center(),
                                intervals.offset())),
                new Answer(intervals.offset().negate(), axis.message("why.offset.sign.")),
                new Answer(intervals.r1().low().subtract(intervals.r2().low()), Message.of("why.corners")));
    }

    /**
     * The choices are in rising order, so that the place of the right one says nothing. A mistake that happens to be right is dropped.
     */
    private static List<Choice> choices(Answer right, Answer... mistakes) {
        Map<BigDecimal, Choice> byValue = new TreeMap<>();
        byValue.put(right.value, choice(right, true));
        for (Answer mistake : mistakes) {
            byValue.putIfAbsent(mistake.value, choice(mistake, false));
        }
        if (byValue.size() == 1) {
            Answer near = new Answer(right.value.add(BigDecimal.ONE), Message.of("why.slip"));
            byValue.put(near.value, choice(near, false));
        }
        return List.copyOf(byValue.values());
    }

    private static Choice choice(Answer answer, boolean right) {
        return new Choice(Message.of("verbatim", answer.value), right, answer.reason);
    }
}
