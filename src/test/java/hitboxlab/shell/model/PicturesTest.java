package hitboxlab.shell.model;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.lesson.course.Page;
import hitboxlab.paint.Appearance;
import hitboxlab.paint.Fonts;
import hitboxlab.paint.Palette;
import hitboxlab.paint.Theme;
import hitboxlab.text.Translator;
import java.nio.file.Path;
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
        assertThat(drawn(app)).contains("Before", "vx =");
        app.exploreModel().toggleConcealed();
        assertThat(drawn(app)).doesNotContain("Before", "vx =", "gap");
    }

    @Test
    void thePanelsThatAPageIsAboutAreInItsPicture() {
        assertThat(drawn(atPage("operator"))).contains("combinedHalfWidths", "false");
        assertThat(drawn(atPage("many-pairs"))).contains("4950", "hitTestRectangle");
    }
}
