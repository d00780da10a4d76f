package hitboxlab.mycode.check;

import hitboxlab.code.Listing;
import hitboxlab.code.syntax.Program;
import hitboxlab.code.syntax.Routine;
import hitboxlab.code.syntax.Statement;
import java.util.List;

/** The part of a paste in which a repair is looked for. */
record Editable(Program program, Routine entry, List<Statement> statements) {
    static Editable of(Listing listing) {
        return new Editable(listing.reading().program(), listing.reading().entry(), listing.statements());
    }
}
