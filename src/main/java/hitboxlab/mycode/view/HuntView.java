package hitboxlab.mycode.view;

import hitboxlab.check.Mistake;
import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.model.SlidePath;
import hitboxlab.lab.view.CodeCard;
import hitboxlab.mycode.model.BugHunt;
import hitboxlab.mycode.view.ReportLine.Kind;
import hitboxlab.paint.Appearance;
import hitboxlab.text.Message;
import hitboxlab.widgets.Command;
import hitboxlab.widgets.Controls;
import hitboxlab.widgets.LayoutMode;
import hitboxlab.widgets.MenuSection;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Shows the bug hunt. A bug is short, and so is what is said of it, which leaves more room for the stage and the plots. */
final class HuntView extends LabToolView {
    private final BugHunt hunt;
    private final FindingCard finding;

    HuntView(BugHunt hunt, ToolViews views) {
        super(
                hunt,
                views,
                new Sizes(
                        "[420:31%, fill]",
                        "[112:112:200, grow 6, fill]", "[170:170, grow 10, fill]", "[190:30%, fill]"));
        this.hunt = hunt;
        finding = new FindingCard(hunt, hunt.title(), this::lines, () -> false);
    }

    /** The learner is to try both sides of r2. */
    @Override
    List<Scene> scenesAround(Scene scene) {
        return Stream.of(-1, 1)
                .map(side -> new SlidePath(Axis.X, side).target(scene, Contact.APART))
                .toList();
    }

    @Override
    JComponent code(Appearance appearance, LayoutMode mode) {
        if (mode.isPresenting()) {
            return CodeCard.projected(appearance, lab, true);
        }
        return CodeCard.column(
                appearance,
                lab,
                List.of(
                        Controls.button(appearance, "hunt-previous", "command.hunt.previous", skip(-1)),
                        Controls.button(appearance, "hunt-next", "command.hunt.next", skip(1)),
                        Controls.button(appearance, "hint", "command.hint", hint())),
                List.of(ToolViews.playButton(appearance, "function.play.button", play())));
    }

    @Override
    JComponent result(Appearance appearance) {
        return finding.build(appearance, List.of());
    }

    private List<ReportLine> lines(boolean spoken) {
        Mistake mistake = hunt.mistake();
        Message caseWord = lab.scene().contact().word();
        ReportLine answer = ReportText.answer(lab, hit -> Message.of("function.here", hit, caseWord));
        if (hunt.isCaught()) {
            return List.of(
                    new ReportLine(Kind.PASSED, Message.of("hunt.caught", hunt.number(), Mistake.values().length)),
                    ReportLine.plain(mistake.explanation()),
                    ReportLine.plain(mistake.fix()),
                    answer);
        }
        return List.of(
                new ReportLine(Kind.HEADING, Message.of("hunt.title", hunt.number(), Mistake.values().length)),
                ReportLine.plain(hunt.isHinted() ? mistake.hint() : Message.of("hunt.task")),
                answer);
    }

    @Override
    JComponent overview(Appearance appearance) {
        return new JPanel();
    }

    @Override
    List<MenuSection> ownCommands() {
        return List.of(MenuSection.in(MenuSection.Menu.STEP, hint(), skip(1), skip(-1), play()), finding.menu());
    }

    private Command hint() {
        return Command.of("command.hint", hunt::hint).on(KeyEvent.VK_F2);
    }

    private Command skip(int direction) {
        return Command.of(direction > 0 ? "command.hunt.next" : "command.hunt.previous", () -> hunt.skip(direction))
                .on(direction > 0 ? 0 : Command.SHIFT, KeyEvent.VK_F3);
    }

    private Command play() {
        return Command.of("function.play", views.play()).on(KeyEvent.VK_F7).once();
    }
}
