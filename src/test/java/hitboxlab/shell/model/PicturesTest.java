package hitboxlab.shell.model;

import static hitboxlab.paint.Pictures.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.geometry.Axis;
import hitboxlab.lab.model.LabActions;
import hitboxlab.lesson.course.Page;
import hitboxlab.lesson.model.Snapshots;
import hitboxlab.lesson.paint.PagePainter;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Box;
import hitboxlab.paint.Fonts;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Theme;
import hitboxlab.text.Translator;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

class PicturesTest {
    @TempDir(cleanup = CleanupMode.NEVER)
    Path home;

    private static String drawn(App app) {
        return Pictures.onScreen(
                        app, new Appearance(Palette.of(Theme.LIGHT), Fonts.load(), Translator.english()), false)
                .inlineSvg("p");
    }

    private App atPage(String id) {
        App app = new App(LaunchOptions.PLAIN, home);
        app.show(ViewName.LESSON);
        app.lesson()
                .goTo(1
                        + app.lesson().course().pages().stream()
                                .map(Page::id)
                                .toList()
                                .indexOf(id));
        return app;
    }

    @Test
    void aLessonsPictureIsThatOfItsPage() {
        assertThat(drawn(atPage("four-edges"))).contains("left1 = 3").doesNotContain("|vx|");
        assertThat(drawn(atPage("hitboxes"))).contains("Get the treasure").doesNotContain("r1");
    }

    @Test
    void anOpenQuestionKeepsItsAnswerHidden() {
        App app = atPage("find-vx");
        assertThat(drawn(app)).doesNotContain("vx =", "Before");
        assertThat(Pictures.hasAStrip(app)).isFalse();
        app.lesson().forward();
        assertThat(drawn(app)).contains("vx = -14");
    }

    @Test
    void soDoesExploreWhileItIsHidden() {
        App app = new App(LaunchOptions.PLAIN, home);
        app.setPresenting(true);
        LabActions.nudge(app.explore(), Axis.X, 1, false);
        assertThat(drawn(app)).contains("Before", "vx =");
        app.exploreModel().toggleConcealed();
        assertThat(drawn(app)).doesNotContain("Before", "vx =", "gap", "false", "earlier");
    }

    @Test
    void aPictureHasPlotsOnlyWhenItHasMoves() {
        App app = new App(LaunchOptions.PLAIN, home);
        assertThat(drawn(app)).contains("vx = -12", "12 &lt; 9").doesNotContain("x axis", "moves", "earlier");
        LabActions.nudge(app.explore(), Axis.X, 1, false);
        assertThat(drawn(app)).contains("vx = -11", "11 &lt; 9", "x axis", "earlier ↓", ">-9<", ">-6<");
        assertThat(drawn(atPage("the-band"))).contains("vx = -13").doesNotContain("x axis", "moves");
    }

    @Test
    void aPageKeepsItsLabelsInASmallPicture() {
        Box small = new Box(0, 0, 640, 270);
        Map.of(
                        "eight-numbers", "x = 3, y = 1",
                        "find-center", "x = 2",
                        "code-skip", "combinedHalfWidths = 10",
                        "the-map", "3 + 2 = 5")
                .forEach((id, label) -> {
                    PagePainter page = new PagePainter(Snapshots.of(atPage(id).lesson()));
                    assertThat(textOf(pen -> page.main(pen, small))).as(id).anyMatch(text -> text.endsWith(label));
                });
    }

    @Test
    void thePanelsThatAPageIsAboutAreInItsPicture() {
        assertThat(drawn(atPage("operator"))).contains("combinedHalfWidths", "false");
        assertThat(drawn(atPage("many-pairs"))).contains("4950", "hitTestRectangle");
    }
}
