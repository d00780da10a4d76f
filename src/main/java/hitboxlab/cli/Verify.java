package hitboxlab.cli;

import hitboxlab.check.Checker;
import hitboxlab.check.Choices;
import hitboxlab.check.Convention;
import hitboxlab.check.Finding;
import hitboxlab.check.OnlyIf;
import hitboxlab.check.Repair;
import hitboxlab.check.Report;
import hitboxlab.check.Request;
import hitboxlab.files.DecodedFile;
import hitboxlab.files.TextFile;
import hitboxlab.lang.parse.SourceFile;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.steps.Listing;
import hitboxlab.steps.StepCursor;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(name = "verify")
final class Verify extends Subcommand {
    @Mixin
    private CodeOptions code = new CodeOptions();

    @Option(names = "--numbers", paramLabel = "KIND")
    private NumberKind numbers = NumberKind.EXACT;

    @Option(names = "--repair", paramLabel = "OUT")
    private @Nullable String repaired;

    @Override
    int run(Console console) throws BadInput {
        Choices choices = code.choices();
        Path out = repaired == null ? null : Subcommand.outputPath(repaired, code.file);
        DecodedFile input = code.read(console);
        Report report = Checker.check(
                new Request(Request.Subject.FUNCTION, SourceFile.code(input, choices.language()), choices, numbers));
        Finding finding = report.finding();
        if (out != null && report.repair().isPresent()) {
            TextFile.save(out, SourceFile.bytesWith(input, report.repair().get().edit()));
        }
        if (finding instanceof Finding.Refused refused) {
            Optional<Message> written =
                    report.repair().filter(repair -> repaired != null).map(Repair::change);
            throw written.isPresent()
                    ? new BadInput("repair.written", refused.reason(), written.get())
                    : new BadInput("verbatim", refused.reason());
        } else if (finding instanceof Finding.Failed failed) {
            Listing listing = report.listing().orElseThrow();
            String flags = failed.proviso()
                    .map(proviso ->
                            flagsFor(proviso, report.reading().orElseThrow().convention()))
                    .orElse("");
            console.print("failed: "
                    + WORDS.inFull(
                            flags.isEmpty() ? failed.headline() : Message.of("cli.flags", failed.headline(), flags)));
            console.printScene(failed.scene());
            console.printSteps(failed.scene(), StepCursor.start(listing, numbers));
        } else if (finding instanceof Finding.Passed passed) {
            console.print("passed: touching is a " + (passed.touchingHits() ? "hit" : "miss"));
        }
        finding.sentences().stream().skip(1).forEach(console::print);
        report.repair()
                .ifPresent(repair -> console.print(
                        "repair: " + WORDS.inFull(List.of(repair.change(), repair.why(), repair.promise()))));
        report.names().ifPresent(console::print);
        report.assumptions().forEach(assumption -> console.print("assumed: " + WORDS.inFull(assumption)));
        report.warnings().forEach(warning -> console.print("warning: " + WORDS.inFull(warning)));
        return finding instanceof Finding.Failed ? Exit.COUNTEREXAMPLE : Exit.DONE;
    }

    private static String flagsFor(OnlyIf proviso, Convention read) {
        List<String> flags = new ArrayList<>();
        proviso.convention()
                .filter(right -> right.box() != read.box())
                .ifPresent(right -> flags.add("--box " + Message.slug(right.box())));
        proviso.convention()
                .filter(right -> right.yAxis() != read.yAxis())
                .ifPresent(right -> flags.add("--y-axis " + Message.slug(right.yAxis())));
        proviso.numbers().ifPresent(kind -> flags.add("--numbers " + Message.slug(kind)));
        return String.join(" ", flags);
    }
}
