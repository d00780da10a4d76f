package hitboxlab.cli;

import hitboxlab.code.Listing;
import hitboxlab.code.NumberKind;
import hitboxlab.lab.model.StepCursor;
import hitboxlab.mycode.model.CounterexampleSearch;
import hitboxlab.mycode.model.Finding;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(name = "verify")
final class Verify extends Subcommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "function")
    private String file = "-";

    @Option(names = "--numbers", paramLabel = "KIND")
    private NumberKind numbers = NumberKind.EXACT;

    @Override
    int run(Console console) throws BadInput {
        Listing listing = Listing.read(
                new InputSource(file, console.in()).text(console.language().get()));
        Finding finding = CounterexampleSearch.check(listing, numbers);
        if (finding instanceof Finding.Refused refused) {
            throw new BadInput("verbatim", refused.reason());
        } else if (finding instanceof Finding.Failed failed) {
            console.print("failed: " + WORDS.inFull(failed.reason()));
            console.printScene(failed.scene());
            console.printSteps(failed.scene(), StepCursor.start(listing, numbers));
        } else if (finding instanceof Finding.Passed passed) {
            console.print("passed: touching is a " + (passed.touchingHits() ? "hit" : "miss"));
        }
        finding.sentences().stream().skip(1).forEach(console::print);
        if (!listing.names().isEmpty()) {
            console.print(Message.of(
                    "names.read", listing.names().stream().map(WORDS::inFull).collect(Collectors.joining(", "))));
        }
        return finding instanceof Finding.Failed ? Exit.COUNTEREXAMPLE : Exit.DONE;
    }
}
