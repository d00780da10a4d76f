package hitboxlab;

import hitboxlab.code.Listing;
import hitboxlab.code.bind.Choices;
import hitboxlab.code.parse.Parser;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.mycode.check.Checker;
import hitboxlab.mycode.check.Report;
import hitboxlab.mycode.check.Request;

/** Short ways to ask the checker. */
public final class Checks {
    private Checks() {}

    public static Report function(String source, Choices choices, NumberKind numbers) {
        return Checker.check(new Request(Request.Subject.FUNCTION, source, choices, numbers));
    }

    public static Report mover(String source, Choices choices) {
        return Checker.check(Request.of(Request.Subject.MOVER, source, choices));
    }

    public static Listing listing(String source, CodeLanguage language, Choices choices) {
        return Listing.read(Parser.parse(source, language), choices);
    }
}
