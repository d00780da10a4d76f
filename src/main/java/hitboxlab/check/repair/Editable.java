package hitboxlab.check.repair;

import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.steps.Listing;
import java.util.List;

/** The part of a paste in which a repair is looked for. */
public record Editable(Program program, Routine entry, List<Statement> statements) {
    public static Editable of(Listing listing) {
        return new Editable(listing.reading().program(), listing.reading().entry(), listing.statements());
    }
}
