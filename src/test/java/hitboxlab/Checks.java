package hitboxlab;

import hitboxlab.check.Checker;
import hitboxlab.check.Choices;
import hitboxlab.check.Report;
import hitboxlab.check.Request;
import hitboxlab.check.recognize.PastedTest;
import hitboxlab.lang.parse.Parser;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;

/** Short ways to ask the checker. */
public final class Checks {
    private Checks() {}

    public static Report function(String source, Choices choices, NumberKind numbers) {
        return Checker.check(new Request(Request.Subject.FUNCTION, source, choices, numbers));
    }

    public static Report mover(String source, Choices choices) {
        return Checker.check(Request.of(Request.Subject.MOVER, source, choices));
    }

    public static PastedTest listing(String source, CodeLanguage language, Choices choices) {
        return PastedTest.read(Parser.parse(source, language), choices);
    }
}
