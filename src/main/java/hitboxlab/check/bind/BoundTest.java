package hitboxlab.check.bind;

import hitboxlab.lang.syntax.Statement;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A bound test is a candidate with the reading that suits it best. The alternative is a reading under a convention that
 * the paste does not settle, and is there only if the quick trial passes it and not the chosen one.
 */
public record BoundTest(
        Reading reading,
        boolean seemsRight,
        Optional<Reading> alternative,
        List<Statement> statements,
        List<Message> names,
        List<Message> assumptions,
        List<Message> warnings) {
    BoundTest saying(List<Message> moreAssumptions, List<Message> moreWarnings) {
        return new BoundTest(
                reading,
                seemsRight,
                alternative,
                statements,
                names,
                Stream.concat(moreAssumptions.stream(), assumptions.stream()).toList(),
                Stream.concat(warnings.stream(), moreWarnings.stream()).toList());
    }
}
