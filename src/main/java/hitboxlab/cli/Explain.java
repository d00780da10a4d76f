package hitboxlab.cli;

import hitboxlab.geometry.Axis;
import hitboxlab.geometry.Push;
import hitboxlab.geometry.Scene;
import hitboxlab.lab.file.SceneFile;
import hitboxlab.lab.model.PushWords;
import hitboxlab.lab.model.RoundingDifference;
import hitboxlab.lab.model.SceneNotes;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.steps.HitTest;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.BadInput;
import hitboxlab.text.Decimals;
import hitboxlab.text.Message;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(name = "explain")
final class Explain extends Subcommand {
    @Mixin
    private SceneOptions scene = new SceneOptions();

    @Option(names = "--test", paramLabel = "center|edge")
    private @Nullable HitTest test;

    @Option(names = "--numbers", paramLabel = "KIND")
    private @Nullable NumberKind numbers;

    @Override
    void run(Console console) throws BadInput {
        SceneOptions.Given given = scene.read(console);
        SceneFile file = given.file();
        StepCursor start = StepCursor.start(
                Objects.requireNonNullElse(test, file.test()).listing(),
                Objects.requireNonNullElse(numbers, file.numbers()));
        console.printScene(file.scene());
        given.howRead().forEach(console::print);
        SceneNotes.on(file.scene()).forEach(console::print);
        console.printSteps(file.scene(), start);
        RoundingDifference.of(start, file.scene()).forEach(console::print);
        file.scene().pushOut().ifPresent(push -> printPush(file.scene(), push, console));
    }

    private static void printPush(Scene scene, Push push, Console console) {
        for (Axis axis : Axis.values()) {
            console.print("depth " + Message.slug(axis) + " = "
                    + Decimals.plain(scene.along(axis).depth()));
        }
        console.print("side = " + Message.slug(push.side()));
        console.print("push = " + Decimals.plain(push.along(Axis.X)) + ", " + Decimals.plain(push.along(Axis.Y)));
        PushWords.of(scene, push).forEach(console::print);
    }
}
