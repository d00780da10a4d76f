package hitboxlab.lesson.course;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Sweep;
import hitboxlab.geometry.Which;
import hitboxlab.lesson.course.PageLayout.Feature;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What happens when r1 makes this move in one frame. */
public record MoveQuestion(BigDecimal dx, BigDecimal dy) implements Quiz {
    private enum Meeting {
        CLEAR,
        AT_THE_END,
        ON_THE_WAY
    }

    public Scene end(Scene start) {
        return start.with(Which.R1, start.r1().moved(Axis.X, dx).moved(Axis.Y, dy));
    }

    public MoveTimes times(Scene start) {
        return MoveTimes.of(start, dx, dy);
    }

    @Override
    public List<Choice> choices(Scene scene) {
        Optional<BigDecimal> first = Sweep.firstOverlap(scene, dx, dy);
        Meeting truth = first.isEmpty()
                ? Meeting.CLEAR
                : end(scene).contact() == Contact.OVERLAPPING ? Meeting.AT_THE_END : Meeting.ON_THE_WAY;
        Rect end = end(scene).r1();
        boolean endsTouching = end(scene).contact() == Contact.TOUCHING;
        BigDecimal time = first.map(MoveTimes::rounded).orElse(BigDecimal.ZERO);
        return Stream.of(Meeting.values())
                .map(chosen -> new Choice(
                        Message.of("answer.move." + Message.slug(chosen)),
                        chosen == truth,
                        chosen == truth ? why(truth, time, endsTouching) : whyNot(chosen, truth, end, endsTouching)))
                .toList();
    }

    private static Message why(Meeting truth, BigDecimal time, boolean endsTouching) {
        return truth == Meeting.CLEAR && endsTouching
                ? Message.of("why.move.only-touch")
                : Message.of("why.move." + Message.slug(truth), time);
    }

    private static Message whyNot(Meeting chosen, Meeting truth, Rect end, boolean endsTouching) {
        if (chosen == Meeting.AT_THE_END && endsTouching) {
            return Message.of("why.move-wrong.touch", end.x(), end.y());
        }
        if (chosen == Meeting.CLEAR) {
            return Message.of("why.move-wrong.path");
        }
        return Message.of(
                chosen == Meeting.AT_THE_END
                        ? "why.move-wrong.end"
                        : truth == Meeting.CLEAR ? "why.move-wrong.together" : "why.move-wrong.still",
                end.x(),
                end.y());
    }

    @Override
    public Message text() {
        return Message.of("question.move", dx, dy);
    }

    @Override
    public PageLayout revealed(PageLayout open) {
        return open.without(Set.of(), Set.of(Feature.TABLE)).with(Feature.TIMES);
    }
}
