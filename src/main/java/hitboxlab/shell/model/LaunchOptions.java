package hitboxlab.shell.model;

import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.ExampleScene;
import hitboxlab.lab.model.Lab;
import hitboxlab.paint.Theme;
import hitboxlab.text.Language;
import hitboxlab.text.Message;
import java.nio.charset.Charset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the command line asked for. Null means that it did not say. */
public record LaunchOptions(
        @Nullable Rect r1,
        @Nullable Rect r2,
        @Nullable Theme theme,
        @Nullable Language language,
        @Nullable ViewName view,
        boolean present,
        @Nullable Integer page,
        @Nullable Long practiceSet,
        @Nullable Charset encoding) {
    public static final LaunchOptions PLAIN = new LaunchOptions(null, null, null, null, null, false);

    public LaunchOptions(
            @Nullable Rect r1,
            @Nullable Rect r2,
            @Nullable Theme theme,
            @Nullable Language language,
            @Nullable ViewName view,
            boolean present) {
        this(r1, r2, theme, language, view, present, null, null, null);
    }

    /** This comes after any file has been opened, so that a page is one of that file's. */
    public void placeLesson(App app) {
        if (practiceSet != null) {
            app.lesson().changePractice(practice -> practice.switchedTo(practiceSet));
        } else if (page != null) {
            app.lesson().goTo(page);
            if (page > app.lesson().count()) {
                app.notices()
                        .show(Message.of(
                                "lesson.no-such-page", page, app.lesson().count()));
            }
        }
    }

    /** The rectangles that were given, with the starting ones for any that were not. */
    public Scene scene() {
        return new Scene(
                Objects.requireNonNullElse(r1, ExampleScene.START.r1()),
                Objects.requireNonNullElse(r2, ExampleScene.START.r2()));
    }

    /** Options win over a file that was given with them. */
    void overrule(App app) {
        Lab lab = app.view() == ViewName.LESSON ? app.explore() : app.lab();
        lab.edit(scene ->
                new Scene(Objects.requireNonNullElse(r1, scene.r1()), Objects.requireNonNullElse(r2, scene.r2())));
        boolean isInEngines =
                app.view() == ViewName.EXPLORE && app.exploreModel().showsEngines();
        if (view != null && !(view == ViewName.MY_CODE && isInEngines)) {
            app.show(view);
        }
    }

    boolean givesARectangle() {
        return r1 != null || r2 != null;
    }
}
