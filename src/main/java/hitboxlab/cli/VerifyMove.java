package hitboxlab.cli;

import hitboxlab.check.Checker;
import hitboxlab.check.Choices;
import hitboxlab.check.Finding;
import hitboxlab.check.Report;
import hitboxlab.check.Request;
import hitboxlab.files.DecodedFile;
import hitboxlab.files.RectText;
import hitboxlab.geometry.Rect;
import hitboxlab.lang.parse.SourceFile;
import hitboxlab.recording.Frame;
import hitboxlab.recording.course.CourseResult;
import hitboxlab.recording.course.Symptom;
import hitboxlab.recording.course.TrialRun;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;

@CommandLine.Command(name = "verify-move")
final class VerifyMove extends Subcommand {
    @Mixin
    private CodeOptions code = new CodeOptions();

    @Override
    int run(Console console) throws BadInput {
        Report report = check(console);
        if (report.finding() instanceof Finding.Refused refused) {
            Message reason = refused.reason();
            console.print("declined: " + WORDS.inFull(reason));
            printRepair(report, console);
            Checker.MOVER_SHAPES.forEach(console::print);
            throw new BadInput("verbatim", reason);
        }
        CourseResult result = report.course().orElseThrow();
        console.print(result.failure()
                .map(symptom -> "failed: " + Message.slug(symptom))
                .orElse("passed"));
        result.notes()
                .forEach(note -> console.print("note: " + described(note) + " " + WORDS.inFull(note.usualCause())));
        result.failure().ifPresent(failure -> {
            console.print("symptom: " + described(failure));
            result.failures().stream()
                    .filter(other -> other != failure)
                    .forEach(other -> console.print("also: " + described(other)));
            printRun(result.firstShowing(failure), console);
        });
        report.finding().sentences().stream().skip(1).forEach(console::print);
        printRepair(report, console);
        report.assumptions().forEach(assumption -> console.print("assumed: " + WORDS.inFull(assumption)));
        return result.failure().isPresent() ? Exit.COUNTEREXAMPLE : Exit.DONE;
    }

    /** A language that is not read is declined like any other code. A file that cannot be read is only an error. */
    private Report check(Console console) throws BadInput {
        DecodedFile input = code.read(console);
        Choices choices;
        try {
            choices = code.choices();
        } catch (BadInput language) {
            return Report.refusing(language.reason());
        }
        return Checker.check(Request.of(Request.Subject.MOVER, SourceFile.code(input, choices.language()), choices));
    }

    private static String described(Symptom symptom) {
        return Message.slug(symptom) + ": " + WORDS.inFull(Message.of("sentence", symptom.title()));
    }

    private static void printRun(TrialRun run, Console console) {
        console.print("obstacle = " + Message.slug(run.trial().obstacle()));
        console.print("player = " + RectText.write(run.trial().start()));
        run.trial().walls().forEach(wall -> console.print("wall = " + RectText.write(wall)));
        for (int i = 0; i < run.frames().size(); i++) {
            Frame move = run.frames().get(i);
            Rect after = move.after().box();
            console.print(
                    move.fault().isPresent()
                            ? Message.of(
                                    "mover.frame.stopped",
                                    i + 1,
                                    move.situation().dx(),
                                    move.situation().dy())
                            : Message.of(
                                    "mover.frame",
                                    i + 1,
                                    move.situation().dx(),
                                    move.situation().dy(),
                                    after.x(),
                                    after.y()));
        }
    }

    private static void printRepair(Report report, Console console) {
        report.repair()
                .ifPresent(repair -> console.print(
                        "repair: " + WORDS.inFull(List.of(repair.change(), Message.of("mover.repair.passes")))));
    }
}
