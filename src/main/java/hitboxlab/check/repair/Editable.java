package hitboxlab.check.repair;

import hitboxlab.check.recognize.PastedTest;
import hitboxlab.lang.syntax.Program;
import hitboxlab.lang.syntax.Routine;
import hitboxlab.lang.syntax.Statement;
import java.util.List;

/** This is the part of a paste in which a repair is looked for. */
public record Editable(Program program, Routine entry, List<Statement> statements) {
    public static Editable of(PastedTest listing) {
        return new Editable(listing.reading().program(), listing.reading().entry(), listing.statements());
    }
}
