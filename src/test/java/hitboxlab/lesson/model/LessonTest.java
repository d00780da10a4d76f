package hitboxlab.lesson.model;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Oracle;
import hitboxlab.Scenes;
import hitboxlab.code.HitTest;
import hitboxlab.games.world.Detection;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import hitboxlab.lab.model.Grip;
import hitboxlab.lab.model.Lab;
import hitboxlab.lab.model.LabActions;
import hitboxlab.lab.model.Mark;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonTest {
    private static final Translator WORDS = Translator.english();

    private final Lesson lesson = new Lesson("", List.of(), new Practice(1, 1, new ScoresInMemory()));

    private record Moment(int page, Message title, int beat, Scene scene, int step) {}

    private Moment moment() {
        int step = lesson.layout().has(PageLayout.Part.CODE)
                ? lesson.lab().state().cursor().number()
                : 0;
        return new Moment(
                lesson.number(),
                lesson.page().title(),
                lesson.beat(),
                lesson.lab().destination(),
                step);
    }

    private void goTo(String id) {
        lesson.goTo(1 + Course.pages().stream().map(Page::id).toList().indexOf(id));
    }

    @Test
    void pageDownAloneGetsThroughAndPageUpRetracesItExactly() {
        Deque<Moment> trail = new ArrayDeque<>();
        for (int practiced = 0; practiced < 6; practiced += lesson.number() == lesson.count() ? 1 : 0) {
            assertThat(trail).doesNotContain(moment());
            trail.push(moment());
            lesson.forward();
        }
        assertThat(trail.stream().map(Moment::page).distinct()).hasSize(lesson.count());
        while (!trail.isEmpty()) {
            lesson.back();
            assertThat(moment()).isEqualTo(trail.pop());
        }
    }

    static Stream<String> tasks() {
        return Course.pages().stream()
                .filter(page -> page.activity() instanceof Activity.Task)
                .map(Page::id);
    }

    @ParameterizedTest
    @MethodSource("tasks")
    void aTaskStartsUnsolvedAndYieldsToKeysToADragAndToTheClicker(String id) {
        goTo(id);
        Lab lab = lesson.lab();
        Rect from = lab.scene().r1();
        Rect to = ((Activity.Task) lesson.page().activity()).solution().r1();
        assertThat(lesson.isSolved()).isFalse();

        for (Axis axis : Axis.values()) {
            int move = to.position(axis).subtract(from.position(axis)).intValueExact();
            int grow = to.size(axis).subtract(from.size(axis)).intValueExact();
            IntStream.range(0, Math.abs(move)).forEach(i -> LabActions.nudge(lab, axis, Integer.signum(move), false));
            IntStream.range(0, Math.abs(grow)).forEach(i -> LabActions.resize(lab, axis, Integer.signum(grow), false));
        }
        assertThat(lesson.isSolved()).isTrue();

        lesson.restore();
        boolean resizes = from.width().compareTo(to.width()) != 0;
        lab.beginDrag(
                resizes ? new Grip(Which.R1, Grip.Part.HIGH, Grip.Part.NONE) : Grip.body(Which.R1), BigDecimal.ONE);
        lab.dragBy(
                to.far(Axis.X).subtract(from.far(Axis.X)).add(new BigDecimal("0.3")),
                to.y().subtract(from.y()));
        assertThat(lesson.isSolved()).isTrue();

        lesson.restore();
        lesson.forward();
        assertThat(lesson.isSolved()).isTrue();
    }

    @Test
    void movingDoesNotSolveTheResizingTask() {
        goTo("resize-to-touch");
        lesson.lab().slideTo(Contact.TOUCHING);
        assertThat(lesson.isSolved()).isFalse();
    }

    @Test
    void noOpenQuestionShowsAVerdictAContactMarkOrAPlot() {
        assertThat(Course.pages().stream().filter(page -> page.activity() instanceof Activity.Ask))
                .isNotEmpty()
                .allSatisfy(page -> {
                    assertThat(page.first().marks()).doesNotContain(Mark.CONTACT, Mark.PUSH);
                    assertThat(page.first().parts()).isSubsetOf(PageLayout.Part.NUMBERS_ONLY);
                });
    }

    @Test
    void theAnswerFollowsADrag() {
        goTo("touching-returns");
        lesson.answer(0);
        assertThat(lesson.isOpenQuestion()).isTrue();
        LabActions.nudge(lesson.lab(), Axis.X, 1, false);
        assertThat(lesson.attempts().tried()).isEmpty();
        lesson.answer(0);
        assertThat(lesson.isOpenQuestion()).isFalse();
    }

    @Provide
    Arbitrary<Scene> crowded() {
        return Scenes.crowded();
    }

    @Property(seed = "8", tries = 400)
    void everyQuestionHasOneRightAnswerAndAReasonForEachChoice(@ForAll("crowded") Scene scene) {
        for (Question question : Question.values()) {
            List<Choice> choices = question.choices(scene);
            assertThat(choices).hasSizeBetween(2, 3).filteredOn(Choice::right).hasSize(1);
            assertThat(choices.stream().map(choice -> WORDS.say(choice.reason())))
                    .doesNotHaveDuplicates();
        }
        assertThat(Question.CASE.choices(scene))
                .filteredOn(Choice::right)
                .extracting(Choice::label)
                .containsExactly(Oracle.contact(scene).word());
    }

    @Property(seed = "9", tries = 400)
    void withTheSameKindOfOperatorTheTestsAgree(@ForAll("crowded") Scene scene, @ForAll boolean inclusive) {
        Scene upright = new Scene(upright(scene.r1()), upright(scene.r2()));
        boolean expected = Oracle.contact(upright) == Contact.OVERLAPPING
                || (inclusive && Oracle.contact(upright) == Contact.TOUCHING);
        for (HitTest test : HitTest.values()) {
            assertThat(OperatorVariant.of(test, inclusive)
                            .listing()
                            .run(upright)
                            .hit())
                    .isEqualTo(expected);
        }
    }

    private static Rect upright(Rect rect) {
        return new Rect(rect.x(), rect.y(), rect.width().abs(), rect.height().abs());
    }

    @Test
    void aMissAddsAQuestionOfItsKindAndLeavesTheSharedSetAlone() {
        Lesson classmate = new Lesson(Practice.ID, List.of(), new Practice(1, 1, new ScoresInMemory()));
        lesson.goTo(Chapter.PRACTICE);
        Page missed = lesson.page();
        List<Choice> choices = lesson.choices();
        lesson.answer(IntStream.range(0, choices.size())
                .filter(i -> !choices.get(i).right())
                .findFirst()
                .orElseThrow());
        lesson.answer(IntStream.range(0, choices.size())
                .filter(i -> choices.get(i).right())
                .findFirst()
                .orElseThrow());
        lesson.forward();
        assertThat(lesson.page().activity()).isEqualTo(missed.activity());
        assertThat(lesson.page().scene().contact()).isEqualTo(missed.scene().contact());
        assertThat(WORDS.say(lesson.practice().score().message())).endsWith("0 of 1");

        for (Lesson each : List.of(lesson, classmate)) {
            each.forward();
            each.forward();
        }
        assertThat(lesson.page()).isEqualTo(classmate.page());
    }

    @Test
    void practiceSetsDifferAndCoverEveryCase() {
        Practice one = new Practice(1, 1, new ScoresInMemory());
        assertThat(one.page().scene())
                .isNotEqualTo(new Practice(2, 1, new ScoresInMemory()).page().scene());
        Set<Contact> seen = EnumSet.noneOf(Contact.class);
        for (int i = 0; i < 500; i++, one.next()) {
            seen.add(one.page().scene().contact());
        }
        assertThat(seen).hasSize(3);
    }

    @Test
    void pageUpFindsTheLearnersOwnSolution() {
        goTo("make-touch");
        lesson.lab().edit(scene -> Scenes.scene("27,2,8,6", "15,4,12,4"));
        Moment solved = moment();
        lesson.forward();
        lesson.back();
        assertThat(moment()).isEqualTo(solved);
    }

    @Test
    void theGamePagesShowWhatTheirWordsPromise() {
        for (String id : List.of("hitboxes", "no-collider", "tunneling", "swept")) {
            goTo(id);
            lesson.forward();
            lesson.runner().skipToHit();
            Detection found = lesson.runner().detection();
            assertThat(lesson.runner().isPlaying()).as(id).isFalse();
            assertThat(found.hits().isEmpty()).as(id).isEqualTo(id.equals("tunneling"));
            assertThat(found.remarks().isEmpty()).as(id).isEqualTo(lesson.page().chapter() != Chapter.TUNNELING);
        }
    }

    @Test
    void onlyThePageThatCrossesR2IsHeadedApartAgain() {
        Lesson walk = new Lesson("", List.of(), new Practice(1, 1, new ScoresInMemory()));
        Set<String> parted = new HashSet<>();
        while (walk.number() < walk.count()) {
            walk.forward();
            walk.lab().endGesture();
            if (walk.lab().state().heading().key().equals("case.apart-again")) {
                parted.add(walk.page().id());
            }
        }
        assertThat(parted).containsExactly("the-band");
    }
}
