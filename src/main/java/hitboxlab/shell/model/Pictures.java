package hitboxlab.shell.model;

import hitboxlab.explore.ExploreModel;
import hitboxlab.export.Figure;
import hitboxlab.export.ScenePicture;
import hitboxlab.lab.file.SceneFile;
import hitboxlab.lab.model.MoveHistory;
import hitboxlab.lesson.model.Snapshots;
import hitboxlab.lesson.paint.PagePainter;
import hitboxlab.paint.Appearance;

/** The picture that Copy and Export give: what is on the screen, with a hidden answer still hidden. */
public final class Pictures {
    private Pictures() {}

    public static Figure onScreen(App app, Appearance appearance, boolean strip) {
        SceneFile scene = app.documents().sceneOnStage();
        if (!strip && app.view() == ViewName.LESSON) {
            return Figure.of(appearance, new PagePainter(Snapshots.of(app.lesson())));
        } else if (!strip && app.view() == ViewName.EXPLORE) {
            ExploreModel explore = app.exploreModel();
            // The curves are hidden along with the answer, and would leave their plots empty.
            ScenePicture picture = hidesAnAnswer(app)
                    ? new ScenePicture(scene.title(), MoveHistory.startingAt(scene.scene()), explore.concealedMarks())
                    : new ScenePicture(scene.title(), explore.lab().state().moves(), explore.wholeMarks());
            return Figure.of(appearance, picture);
        }
        return Figure.standard(appearance, scene, strip);
    }

    /** One of a strip's three cases is the scene itself, with its name. */
    public static boolean hasAStrip(App app) {
        return app.showsAScene()
                && !hidesAnAnswer(app)
                && (app.view() != ViewName.LESSON || Snapshots.of(app.lesson()).showsTheScene());
    }

    private static boolean hidesAnAnswer(App app) {
        return app.view() == ViewName.LESSON
                ? app.lesson().isOpenQuestion()
                : app.view() == ViewName.EXPLORE
                        && app.isPresenting()
                        && app.exploreModel().isConcealed();
    }
}
