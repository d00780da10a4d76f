package hitboxlab.app;

import hitboxlab.files.Choices;
import hitboxlab.files.RectText;
import hitboxlab.files.Settings;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.Example;
import hitboxlab.lab.HitTest;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Moves;
import hitboxlab.lab.Place;
import hitboxlab.lesson.Lesson;
import hitboxlab.lesson.Practice;
import hitboxlab.text.Message;

/** Brings back each view's work from the settings, and stores it as it changes. */
final class Memory {
    private Memory() {}

    static Lab explore(Settings settings, Launch launch) {
        Scene stored = new Scene(
                settings.get("r1", RectText::parse).orElse(Example.START.r1()),
                settings.get("r2", RectText::parse).orElse(Example.START.r2()));
        boolean asked = launch.r1() != null || launch.r2() != null;
        Scene first = asked ? launch.scene() : stored;
        Lab lab = new Lab(!asked && first.equals(Example.START) ? Example.tour() : Moves.startingAt(first));
        lab.goTo(Place.start(settings.get("test", Choices.of(HitTest.values())).orElse(HitTest.CENTER)));
        lab.setSnapping(settings.get("snap", Choices.BOOLEAN).orElse(true));
        lab.listen(() -> {
            if (lab.isGesturing()) {
                return;
            }
            // A scene from the command line is for that run alone, until the user works on it.
            if (!lab.isUntouched()) {
                settings.put("r1", RectText.write(lab.destination().r1()));
                settings.put("r2", RectText.write(lab.destination().r2()));
            }
            settings.put("test", Message.slug(lab.state().place().test()));
            settings.put("snap", String.valueOf(lab.isSnapping()));
        });
        return lab;
    }

    /** Pages are stored by name, so that progress survives pages being added. */
    static Lesson lesson(Settings settings) {
        Lesson lesson = new Lesson(
                settings.get("lesson.page", String::strip).orElse(""),
                settings.namesUnder("lesson.done."),
                new Practice(
                        settings.get("practice.set", Practice::parseSeed).orElse(1L),
                        settings.get("practice.question", Practice::parseSeed)
                                .orElse(1L)
                                .intValue()));
        lesson.listen(() -> {
            settings.put("lesson.page", lesson.bookmark());
            // A key for each page, so that two windows add to each other's progress.
            lesson.done().forEach(page -> settings.put("lesson.done." + page, "true"));
            settings.put("practice.question", String.valueOf(lesson.practice().question()));
            settings.put("practice.set", String.valueOf(lesson.practice().seed()));
        });
        return lesson;
    }
}
