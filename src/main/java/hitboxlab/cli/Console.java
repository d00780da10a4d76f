package hitboxlab.cli;

import hitboxlab.files.DecodedFile;
import hitboxlab.files.RectText;
import hitboxlab.files.TextFile;
import hitboxlab.geometry.Scene;
import hitboxlab.lang.run.Trace;
import hitboxlab.lang.syntax.Statement;
import hitboxlab.steps.StepCursor;
import hitboxlab.steps.Walk;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** The standard streams, for which tests stand in, and the encoding that the user named for input. */
record Console(
        InputStream in,
        PrintWriter out,
        PrintWriter errors,
        @Nullable Charset encoding) {
    Console(InputStream in, PrintWriter out, PrintWriter errors) {
        this(in, out, errors, null);
    }

    /** The name is a path, or "-" for standard input. */
    InputStream open(String name) throws BadInput {
        return name.equals("-") ? in : TextFile.open(TextFile.path(name));
    }

    DecodedFile read(String name) throws BadInput {
        return TextFile.read(open(name), name, encoding);
    }

    void warn(Message message) {
        Exit.refuse(errors, Translator.english().inFull(message));
    }

    /** The input was used, but may not have been meant so. */
    void doubt(Message message) {
        warn(Message.of("cli.warning", message));
    }

    /** Lines end in \n on every platform, as scripts expect. */
    void print(String line) {
        out.print(line + "\n");
    }

    void print(Message message) {
        print(Translator.english().inFull(message).replace('\u00a0', ' '));
    }

    /** The three lines that explain and verify promise. */
    void printScene(Scene scene) {
        print("r1 = " + RectText.write(scene.r1()));
        print("r2 = " + RectText.write(scene.r2()));
        print("state = " + Message.slug(scene.contact()));
    }

    void printSteps(Scene scene, StepCursor start) {
        Trace trace = start.listing().run(scene, start.numbers());
        for (int number = 1; number <= start.count(); number++) {
            Walk step = new Walk(scene, start.at(number), trace);
            Statement statement = step.cursor().statement();
            String code = String.join(
                    " ",
                    start.listing().lines().subList(statement.line() - 1, statement.lastLine()).stream()
                            .map(String::strip)
                            .toList());
            print(Message.of(
                    "cli.step", number, code.length() > 300 ? code.substring(0, 300) + "..." : code, step.working()));
            step.conclusion().ifPresent(this::print);
        }
    }
}
