package hitboxlab.lesson.model;

import static hitboxlab.lab.model.Mark.CENTERS;
import static hitboxlab.lab.model.Mark.CONTACT;
import static hitboxlab.lab.model.Mark.DISTANCE;
import static hitboxlab.lab.model.Mark.EDGES;
import static hitboxlab.lab.model.Mark.HALVES;
import static hitboxlab.lab.model.Mark.NUMBERS;
import static hitboxlab.lab.model.Mark.RULERS;

import hitboxlab.code.HitTest;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** The pages, in order. A page gives a scene and never an answer; its words are in the lesson bundles. */
final class Course {
    private static final Rect R2 = Rect.of(15, 4, 12, 4);

    private static final PageLayout MEASURED_X = PageLayout.alongX(CENTERS, HALVES, DISTANCE);
    private static final PageLayout JUDGED_X = MEASURED_X.and(CONTACT).with(PageLayout.Part.VERDICT);
    private static final PageLayout MEASURED = PageLayout.bothAxes(CENTERS, HALVES, DISTANCE);
    private static final PageLayout UNMARKED = PageLayout.bothAxes();
    private static final PageLayout NUMBERED_X = PageLayout.alongX(RULERS, NUMBERS);
    private static final PageLayout CENTERED_X = PageLayout.alongX(RULERS, CENTERS);
    static final PageLayout JUDGED = MEASURED.and(CONTACT).with(PageLayout.Part.VERDICT);
    static final PageLayout BLIND = UNMARKED.with(PageLayout.Part.NUMBERS_ONLY);
    static final PageLayout JUDGED_EDGES = PageLayout.bothAxes(EDGES, CONTACT).with(PageLayout.Part.VERDICT);

    private final List<Page> pages = new ArrayList<>();
    private Chapter chapter = Chapter.BOXES;

    private Course() {}

    static List<Page> pages() {
        Course course = new Course();
        course.boxesAndCenters();
        course.casesAndSign();
        course.bothAxes();
        course.codeAndEdges();
        course.exit();
        course.inAGame();
        return List.copyOf(course.pages);
    }

    private void boxesAndCenters() {
        explain("welcome", at(3), PageLayout.plain(), at(10));
        explain("eight-numbers", at(3), PageLayout.plain(RULERS, NUMBERS));
        ask(
                "blind",
                scene(4, 2, 10, 6, 12, 5, 8, 4),
                Question.OVERLAP,
                BLIND,
                PageLayout.plain(RULERS, NUMBERS, CONTACT));

        chapter = Chapter.CENTERS;
        ask("find-center", at(3), Question.CENTER, NUMBERED_X, NUMBERED_X.and(CENTERS));
        explain("half-widths", at(3), CENTERED_X.and(HALVES));
        ask("find-distance", at(3), Question.DISTANCE, CENTERED_X, CENTERED_X.and(DISTANCE));
        ask(
                "find-reach",
                scene(2, 1, 6, 6, 14, 4, 10, 4),
                Question.COMBINED,
                NUMBERED_X.and(CENTERS),
                CENTERED_X.and(HALVES));
        explain("two-lengths", at(3), MEASURED_X);
    }

    private void casesAndSign() {
        chapter = Chapter.CASES;
        explain("before", at(3), JUDGED_X);
        task(
                "make-touch",
                at(2),
                JUDGED_X,
                at(7),
                (start, now) ->
                        now.contact() == Contact.TOUCHING && now.along(Axis.X).contact() == Contact.TOUCHING);
        ask("one-more", at(8), Question.CASE_ALONG_X, MEASURED_X, JUDGED_X);
        explain("three-cases", at(7), MEASURED_X.with(PageLayout.Part.THREE_CASES));
        ask("touching-returns", at(7), Question.CENTER_TEST, MEASURED_X, JUDGED_X);
        explain("why-false", at(7), JUDGED_X);

        chapter = Chapter.SIGN;
        ask("find-vx", at(3), Question.VX, CENTERED_X, CENTERED_X.and(DISTANCE));
        task(
                "touch-right",
                at(5),
                JUDGED_X,
                at(27),
                (start, now) -> now.contact() == Contact.TOUCHING
                        && now.r1().x().compareTo(now.r2().far(Axis.X)) == 0);
        ask("without-abs", at(1), Question.WITHOUT_ABS, PageLayout.alongX(CENTERS), JUDGED_X);
        explain("the-band", at(4), JUDGED_X.with(PageLayout.Part.PLOT), at(17), at(30));
        task(
                "resize-to-touch",
                at(3),
                JUDGED_X,
                new Scene(Rect.of(3, 1, 12, 6), R2),
                (start, now) -> now.contact() == Contact.TOUCHING
                        && onlyResized(start.r1(), now.r1())
                        && onlyResized(start.r2(), now.r2()));
    }

    private void bothAxes() {
        chapter = Chapter.BOTH_AXES;
        ask(
                "x-is-not-enough",
                scene(12, 1, 8, 2, 15, 5, 12, 4),
                Question.CENTER_TEST,
                PageLayout.bothAxes(CENTERS),
                JUDGED);
        ask(
                "find-vy",
                scene(4, 1, 8, 6, 15, 5, 12, 4),
                Question.VY,
                PageLayout.bothAxes(RULERS, CENTERS),
                PageLayout.bothAxes(RULERS, CENTERS, DISTANCE));
        task(
                "only-y",
                scene(9, 0, 8, 2, 15, 5, 12, 4),
                JUDGED,
                scene(4, 5, 8, 2, 15, 5, 12, 4),
                (start, now) -> now.along(Axis.Y).contact() == Contact.OVERLAPPING
                        && now.along(Axis.X).contact() != Contact.OVERLAPPING);
        ask("corner", ExampleScene.CORNER.scene(), Question.CASE, UNMARKED, JUDGED);
        ask("inside", ExampleScene.INSIDE.scene(), Question.CENTER_TEST, UNMARKED, JUDGED);
        ask("cross", ExampleScene.CROSS.scene(), Question.CENTER_TEST, UNMARKED, JUDGED);
        explain(
                "the-map",
                at(4),
                PageLayout.plain(CENTERS, CONTACT).with(PageLayout.Part.VERDICT).with(PageLayout.Part.MAP),
                at(7),
                at(12));
    }

    private void codeAndEdges() {
        chapter = Chapter.CODE;
        PageLayout code = MEASURED.with(PageLayout.Part.CODE);
        add("code-prepare", at(10), code, code, new Activity.Walk(HitTest.CENTER, 1, 8));
        add("code-compare", at(10), code, code, new Activity.Walk(HitTest.CENTER, 9, 14));
        ask("does-y-run", at(3), Question.Y_RUNS, MEASURED, JUDGED);
        add("code-skip", at(3), code, code, new Activity.Walk(HitTest.CENTER, 13, 14));

        chapter = Chapter.EDGES;
        PageLayout edges = PageLayout.bothAxes(EDGES);
        explain("four-edges", at(3), edges);
        add(
                "edge-code",
                at(3),
                edges.with(PageLayout.Part.CODE),
                edges.with(PageLayout.Part.CODE),
                new Activity.Walk(HitTest.EDGE, 9, 13));
        ask("edge-touching", at(7), Question.EDGE_TEST, edges, JUDGED_EDGES);
        PageLayout operators =
                PageLayout.plain(CONTACT).with(PageLayout.Part.VERDICT).with(PageLayout.Part.OPERATORS);
        add("operator", at(7), operators, operators, new Activity.Flip());
    }

    private void exit() {
        chapter = Chapter.EXIT;
        ask("exit-vx", scene(2, 1, 6, 4, 9, 3, 10, 6), Question.VX, BLIND, JUDGED);
        ask("exit-case", scene(12, 2, 4, 6, 2, 4, 10, 8), Question.CASE, BLIND, JUDGED);
        ask("exit-center", scene(3, 0, 8, 2, 5, 3, 10, 6), Question.CENTER_TEST, BLIND, JUDGED);
        ask("exit-edge", scene(0, 0, 4, 3, 4, 3, 6, 2), Question.EDGE_TEST, BLIND, JUDGED_EDGES);
        explain("summary", at(7), MEASURED_X.with(PageLayout.Part.THREE_CASES));
    }

    private void inAGame() {
        pages.addAll(GamePages.colliders());
        pages.addAll(GamePages.pairs());
        chapter = Chapter.TUNNELING;
        ask("fast-laser", scene(24, 0, 1, 4, 20, 8, 10, 8), Question.EDGE_TEST, UNMARKED, JUDGED_EDGES);
        pages.addAll(GamePages.tunneling());
    }

    /** Resizing from one side leaves the opposite edge where it was; moving shifts both. */
    private static boolean onlyResized(Rect start, Rect now) {
        return Stream.of(Axis.values())
                .allMatch(axis -> start.position(axis).compareTo(now.position(axis)) == 0
                        || start.far(axis).compareTo(now.far(axis)) == 0);
    }

    /** The usual pair, with r1 at this x. They touch at 7 and at 27. */
    private static Scene at(int x) {
        return new Scene(Rect.of(x, 1, 8, 6), R2);
    }

    private static Scene scene(int... n) {
        return new Scene(Rect.of(n[0], n[1], n[2], n[3]), Rect.of(n[4], n[5], n[6], n[7]));
    }

    private void explain(String id, Scene scene, PageLayout layout, Scene... then) {
        add(id, scene, layout, layout, new Activity.Explain(List.of(then)));
    }

    private void ask(String id, Scene scene, Question question, PageLayout open, PageLayout revealed) {
        add(id, scene, open, revealed, new Activity.Ask(question));
    }

    private void task(String id, Scene scene, PageLayout layout, Scene solution, BiPredicate<Scene, Scene> goal) {
        add(id, scene, layout, layout, new Activity.Task(goal, solution));
    }

    private void add(String id, Scene scene, PageLayout first, PageLayout later, Activity activity) {
        pages.add(new Page(
                id, chapter, Message.of("page." + id + ".title"), "page." + id, scene, first, later, activity));
    }
}
