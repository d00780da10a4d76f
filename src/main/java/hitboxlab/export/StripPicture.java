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

/** A scene's three cases side by side, with what the center test returns. The edge test is there if it is chosen or disagrees. */
record StripPicture(SceneFile subject) implements Painting {
    @Override
    public void paint(Pen pen, Box area) {
        ThreeCases cases = ThreeCases.of(subject.scene());
        Box pictures = ScenePicture.underTheTitle(pen, area, subject.title()).inset(0, 0, 0, ScenePicture.LINE);
        double bottom = CasesPainter.paint(pen, pictures, cases);
        Box first = new Box(area.x(), bottom, area.width() / Contact.values().length, ScenePicture.LINE);
        cases.scenes().forEach((contact, scene) -> {
            Verdict verdict = Verdict.of(scene);
            String answers = pen.say("figure.test", HitTest.CENTER.title(), verdict.centerHit());
            if (subject.test() == HitTest.EDGE || verdict.edgeHit() != verdict.centerHit()) {
                answers += "      " + pen.say("figure.test", HitTest.EDGE.title(), verdict.edgeHit());
            }
            pen.textIn(
                    answers,
                    first.moved(first.width() * List.of(Contact.values()).indexOf(contact), 0),
                    TextStyle.SMALL,
                    pen.colors().ink());
        });
    }
}
