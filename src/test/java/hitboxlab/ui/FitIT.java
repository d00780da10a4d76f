package hitboxlab.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hitboxlab.app.Launch;
import hitboxlab.app.Paste;
import hitboxlab.app.ViewName;
import hitboxlab.app.Workbench;
import hitboxlab.diagnosis.Mistake;
import hitboxlab.draw.Fonts;
import hitboxlab.games.Arcade;
import hitboxlab.games.Game;
import hitboxlab.geometry.Contact;
import hitboxlab.lab.HitTest;
import hitboxlab.lab.Lab;
import hitboxlab.lab.Place;
import hitboxlab.lesson.Lesson;
import hitboxlab.listing.NumberKind;
import hitboxlab.text.Language;
import java.awt.Dimension;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Walks every beat of every view, and fails on text that a class could not read. */
class FitIT extends WindowTestBase {
    private final Set<String> faults = new LinkedHashSet<>();
    private double smallest;

    static Stream<Object[]> screens() {
        return Stream.of(Language.values())
                .flatMap(language -> Stream.of(
                        new Object[] {language, 1024, 768, true},
                        new Object[] {language, 1280, 720, true},
                        new Object[] {language, 1024, 700, false}));
    }

    @ParameterizedTest
    @MethodSource("screens")
    void nothingIsCutOff(Language language, int width, int height, boolean presenting) {
        assumeTrue(Fonts.load().forLanguage(language).isPresent(), "no font for " + language);
        open(new Launch(null, null, null, language, ViewName.EXPLORE, presenting));
        smallest = presenting ? 20 : 12;
        act(() -> frame.setSize(width, height));
        robot.waitForIdle();
        assertThat(frame.getSize()).isEqualTo(new Dimension(width, height));
        act(() -> {
            app.preferences().setMotion(false);
            explore();
            lesson();
            games();
            myCode();
        });
        assertThat(faults).isEmpty();
    }

    private void inspect() {
        frame.validate();
        faults.addAll(Lettering.faults(frame, smallest));
    }

    private void explore() {
        Lab lab = app.explore();
        for (Contact contact : Contact.values()) {
            lab.slideTo(contact);
            for (HitTest test : HitTest.values()) {
                for (int step = 1; step <= Place.start(test).count(); step++) {
                    lab.goTo(Place.start(test).at(step));
                    inspect();
                }
            }
        }
        app.toggleConcealed();
        inspect();
    }

    private void games() {
        app.show(ViewName.GAMES);
        Arcade arcade = app.arcade();
        for (Game game : Game.values()) {
            app.showGame(game);
            inspect();
            for (int amount : List.of(1, 20, 500)) {
                arcade.setCrowdSize(amount);
                arcade.changeRules(rules -> rules.withLaserSpeed(amount)
                        .withSwept(amount > 20)
                        .withPruned(amount == 20 && game == Game.CROWD));
                arcade.runToNextHit();
                arcade.hurry();
                inspect();
            }
        }
    }

    private void myCode() {
        app.show(ViewName.MY_CODE);
        Workbench bench = app.workbench();
        inspect();
        for (String pasted :
                List.of("0.2 0 0.7 1 0.9 0 0.5 1", "5 5 0 0 0 0 10 10", "{x:20,y:0,w:-10,h:10} {x:12,y:0,w:6,h:10}")) {
            Paste.read(pasted).accept(app);
            bench.setNumbers(NumberKind.DOUBLE);
            inspect();
        }
        bench.setNumbers(NumberKind.EXACT);
        bench.use(Workbench.Tool.FUNCTION);
        inspect();
        for (int i = 0; i < Mistake.values().length; i++) {
            bench.use(Workbench.Tool.HUNT);
            bench.hunt().skip(1);
            inspect();
            bench.hunt().hint();
            bench.lab().slideTo(Contact.OVERLAPPING);
            inspect();
        }
    }

    private void lesson() {
        app.show(ViewName.LESSON);
        Lesson lesson = app.lesson();
        for (int practiced = 0; practiced < 30; practiced += lesson.number() == lesson.count() ? 1 : 0) {
            inspect();
            lesson.forward();
        }
    }

    @Test
    void theCheckNoticesTextThatDoesNotFit() {
        open("LESSON", false);
        JButton present = (JButton) named("present");
        act(() -> {
            present.setMaximumSize(new Dimension(30, 30));
            present.invalidate();
            smallest = 12;
            inspect();
        });
        assertThat(faults).anyMatch(fault -> fault.startsWith("cut off"));
    }
}
