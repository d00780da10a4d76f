package hitboxlab.export;

import hitboxlab.geometry.Contact;
import hitboxlab.lab.file.SceneFile;
import hitboxlab.lab.model.ThreeCases;
import hitboxlab.lab.model.Verdict;
import hitboxlab.lab.paint.CasesPainter;
import hitboxlab.paint.Box;
import hitboxlab.paint.Painting;
import hitboxlab.paint.Pen;
import hitboxlab.paint.TextStyle;
import hitboxlab.steps.HitTest;
import java.util.List;

/** A scene's three cases side by side, with what each test returns. */
record StripPicture(SceneFile subject) implements Painting {
    @Override
    public void paint(Pen pen, Box area) {
        double heading = subject.title().isEmpty() ? 0 : ScenePicture.HEADING;
        ScenePicture.title(pen, new Box(area.x(), area.y(), area.width(), heading), subject);
        ThreeCases cases = ThreeCases.of(subject.scene());
        double bottom = CasesPainter.paint(pen, area.inset(0, heading, 0, ScenePicture.FOOTER), cases);
        Box first = new Box(area.x(), bottom, area.width() / Contact.values().length, ScenePicture.FOOTER);
        cases.scenes().forEach((contact, scene) -> {
            Verdict verdict = Verdict.of(scene);
            pen.textIn(
                    pen.say(
                            "figure.tests",
                            HitTest.CENTER.title(),
                            verdict.centerHit(),
                            HitTest.EDGE.title(),
                            verdict.edgeHit()),
                    first.moved(first.width() * List.of(Contact.values()).indexOf(contact), 0),
                    TextStyle.SMALL,
                    pen.colors().ink());
        });
    }
}
