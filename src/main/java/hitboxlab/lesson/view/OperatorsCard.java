package hitboxlab.lesson.view;

import static hitboxlab.widgets.Controls.FILL;

import hitboxlab.lesson.course.OperatorVariant;
import hitboxlab.lesson.course.PageLayout.Feature;
import hitboxlab.lesson.model.Lesson;
import hitboxlab.lesson.paint.OperatorsPainter;
import hitboxlab.paint.Appearance;
import hitboxlab.steps.HitTest;
import hitboxlab.text.Message;
import hitboxlab.widgets.Card;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.PaintedPanel;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** Both tests with strict or with inclusive operators, and what each then returns. */
final class OperatorsCard {
    private OperatorsCard() {}

    static Card build(Appearance appearance, Lesson lesson) {
        boolean inclusive = lesson.layout().has(Feature.INCLUSIVE);
        List<OperatorVariant> variants = Stream.of(HitTest.values())
                .map(test -> OperatorVariant.of(test, inclusive))
                .toList();
        Supplier<List<OperatorVariant.Result>> tests = () -> variants.stream()
                .map(variant -> variant.on(lesson.lab().scene()))
                .toList();
        JPanel choices = Controls.panel(appearance.colors().card(), "insets 0, gap 4", "", "");
        for (Feature kind : List.of(Feature.STRICT, Feature.INCLUSIVE)) {
            JToggleButton button = Controls.choice(
                    appearance,
                    lesson,
                    Message.slug(kind),
                    flip(lesson, kind),
                    appearance.colors().r1());
            button.setRequestFocusEnabled(false);
            choices.add(button);
        }
        Card card = new Card(appearance, FILL, "[]2[" + OperatorsPainter.HEIGHT + "!, fill]");
        card.add(choices, "wrap");
        card.add(new PaintedPanel(
                appearance,
                "operators",
                Message.of("operators.name"),
                lesson,
                (pen, area) -> OperatorsPainter.paint(pen, area.inset(10, 0, 10, 0), tests.get()),
                () -> tests.get().stream()
                        .map(each -> Message.of("operators.description", each.title(), each.comparison(), each.hit()))
                        .toList()));
        return card;
    }

    /** It goes to the beat that shows this kind. */
    private static Command flip(Lesson lesson, Feature kind) {
        Supplier<OptionalInt> beat =
                () -> IntStream.range(0, lesson.page().beats().size())
                        .filter(i -> lesson.page().beats().get(i).layout().has(kind))
                        .findFirst();
        return Command.of(
                        kind == Feature.INCLUSIVE ? "operators.inclusive" : "operators.strict",
                        () -> beat.get().ifPresent(lesson::toBeat))
                .enabledIf(() -> beat.get().isPresent())
                .checkedIf(() -> lesson.layout().has(Feature.INCLUSIVE) == (kind == Feature.INCLUSIVE));
    }
}
