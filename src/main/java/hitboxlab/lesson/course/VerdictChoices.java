package hitboxlab.lesson.course;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.IntervalPair;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.run.Value;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.Listing;
import hitboxlab.steps.StepCursor;
import hitboxlab.steps.Stop;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Questions answered with a case, or with true or false. */
final class VerdictChoices {
    private static final Listing WITHOUT_ABS =
            Listing.builtIn(String.join("\n", HitTest.CENTER.listing().lines()).replace("Math.abs(vx)", "vx"));

    private VerdictChoices() {}

    static List<Choice> cases(Scene scene, boolean onlyX) {
        IntervalPair x = scene.along(Axis.X);
        Message why = onlyX && scene.along(Axis.Y).contact() == Contact.OVERLAPPING
                ? Message.of("sentence", x.comparison())
                : why(scene);
        return Stream.of(Contact.values())
                .map(chosen -> new Choice(
                        chosen.word(),
                        chosen == scene.contact(),
                        chosen == scene.contact() ? why : whyNot(scene, chosen)))
                .toList();
    }

    static List<Choice> overlap(Scene scene) {
        return either(
                "answer.yes",
                "answer.no",
                scene.contact() == Contact.OVERLAPPING,
                Message.of("why.overlap." + Message.slug(scene.contact())),
                Message.of("why.overlap.wrong"));
    }

    static List<Choice> test(Scene scene, HitTest test) {
        boolean hit = test.hits(scene);
        boolean touching = scene.contact() == Contact.TOUCHING;
        BigDecimal distance = scene.along(scene.axisOfWidestGap()).distance();
        String name = Message.slug(test);
        if (test == HitTest.EDGE && !touching) {
            return either(
                    "answer.hit",
                    "answer.miss",
                    hit,
                    hit ? Message.of("why.edges.hold") : Message.of("why.edges.fail", failedComparison(scene)),
                    Message.of("why.edges.wrong." + hit));
        }
        return either(
                "answer.hit",
                "answer.miss",
                hit,
                touching ? Message.of("why.touching." + name, distance) : why(scene),
                touching
                        ? Message.of("why.touching.wrong." + name)
                        : whyNot(scene, hit ? Contact.APART : Contact.OVERLAPPING));
    }

    /** The reason for the right answer leaves y out, as long as y has no say. */
    static List<Choice> centerTestAlongX(Scene scene) {
        boolean namesY =
                scene.contact() != Contact.TOUCHING && scene.along(Axis.Y).contact() == Contact.OVERLAPPING;
        Message why = Message.of("sentence", scene.along(Axis.X).comparison());
        return test(scene, HitTest.CENTER).stream()
                .map(choice -> choice.right() && namesY ? new Choice(choice.label(), true, why) : choice)
                .toList();
    }

    static List<Choice> withoutAbs(Scene scene) {
        IntervalPair x = scene.along(Axis.X);
        boolean holds = xHolds(WITHOUT_ABS, scene);
        boolean fooled = holds != xHolds(HitTest.CENTER.listing(), scene);
        return either(
                "answer.true",
                "answer.false",
                holds,
                Message.of(fooled ? "why.no-abs.fooled" : "why.no-abs", x.offset(), x.combinedHalves(), holds),
                Message.of(fooled ? "why.no-abs.wrong.sign" : "why.no-abs.wrong"));
    }

    static List<Choice> yRuns(Scene scene) {
        IntervalPair x = scene.along(Axis.X);
        boolean runs = xHolds(HitTest.CENTER.listing(), scene);
        return either(
                "answer.runs",
                "answer.skipped",
                runs,
                Message.of("why.y-runs." + runs, x.distance(), x.combinedHalves()),
                Message.of("why.y-runs.wrong"));
    }

    private static boolean xHolds(Listing listing, Scene scene) {
        Statement comparison = listing.stops()
                .get(StepCursor.start(HitTest.CENTER).firstComparison().number() - 1)
                .statement();
        return listing.run(scene).resultOf(comparison).orElseThrow().holds();
    }

    private static List<Choice> either(String yes, String no, boolean truth, Message why, Message whyNot) {
        return List.of(
                new Choice(Message.of(yes), truth, truth ? why : whyNot),
                new Choice(Message.of(no), !truth, truth ? whyNot : why));
    }

    private static Message why(Scene scene) {
        return Message.of(
                "why.case." + Message.slug(scene.contact()),
                scene.along(Axis.X).comparison(),
                scene.along(Axis.Y).comparison());
    }

    /** Names the thought that most likely led to the wrong case, and where to look instead. */
    private static Message whyNot(Scene scene, Contact chosen) {
        Axis looser = scene.axisOfWidestGap();
        Contact other = scene.along(looser.other()).contact();
        String mistake = switch (scene.contact()) {
            case APART -> chosen == other ? "one-axis" : chosen == Contact.TOUCHING ? "near" : "gap";
            case TOUCHING -> chosen == Contact.OVERLAPPING ? "equal" : scene.touchesAtCorner() ? "corner" : "no-gap";
            case OVERLAPPING -> chosen == Contact.TOUCHING ? "deeper" : nesting(scene);
        };
        return Message.of("why.not." + mistake, Message.slug(looser), Message.slug(looser.other()));
    }

    private static String nesting(Scene scene) {
        int x = outer(scene.along(Axis.X));
        int y = outer(scene.along(Axis.Y));
        return x == 0 || y == 0 ? "no-gap" : x == y ? "inside" : "cross";
    }

    /** 1 when r1 sticks out of r2 at both ends, -1 for the reverse, and otherwise 0. */
    private static int outer(IntervalPair intervals) {
        int low = intervals.r2().low().compareTo(intervals.r1().low());
        return low == intervals.r1().high().compareTo(intervals.r2().high()) ? low : 0;
    }

    private static String failedComparison(Scene scene) {
        Listing listing = HitTest.EDGE.listing();
        Trace trace = listing.run(scene);
        return listing.stops().stream()
                .map(Stop::statement)
                .filter(step -> trace.resultOf(step).equals(Optional.of(new Value.Truth(false))))
                .findFirst()
                .map(step -> trace.filledIn(step, Decimals::brief))
                .orElse("");
    }
}
