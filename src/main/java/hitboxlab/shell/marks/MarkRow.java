package hitboxlab.shell.marks;

import hitboxlab.code.bind.Choices;
import hitboxlab.code.parse.LanguageClues;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.files.DecodedFile;
import hitboxlab.files.EncodingChoice;
import hitboxlab.files.TextFile;
import hitboxlab.lesson.practice.Result;
import hitboxlab.mycode.check.Finding;
import hitboxlab.mycode.check.MoveReport;
import hitboxlab.mycode.check.MoveVerifier;
import hitboxlab.mycode.check.Repair;
import hitboxlab.mycode.check.Report;
import hitboxlab.mycode.check.Verifier;
import hitboxlab.text.BadInput;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one handed-in file comes to. For a practice result the result is the number of right answers. */
record MarkRow(String result, String kind, Optional<Result> practice, String remark) {
    static MarkRow of(Path file, @Nullable Charset encoding) {
        String name = TextFile.name(file);
        try {
            if (!Files.isRegularFile(file)) {
                throw new BadInput("error.file.missing", name);
            }
            // A folder may mix encodings, and the results that the program itself saves are always UTF-8.
            DecodedFile content = TextFile.read(
                    file, encoding == null || EncodingChoice.allFor(file).isEmpty() ? null : encoding);
            return Result.isOne(name, content.textWithGaps())
                    ? ofResult(Result.parse(content.text()))
                    : ofCode(name, content);
        } catch (BadInput bad) {
            return unreadable("", bad.reason());
        }
    }

    private static MarkRow ofResult(Result result) {
        return new MarkRow(String.valueOf(result.score().right()), "practice", Optional.of(result), "");
    }

    private static MarkRow ofCode(String name, DecodedFile content) throws BadInput {
        Optional<String> foreign = name.contains(".") ? LanguageClues.notReadNamed(name) : Optional.empty();
        if (foreign.isPresent()) {
            return unreadable("function", Verifier.notRead(foreign.get()));
        }
        Choices choices = Choices.NONE.withLanguage(CodeLanguage.ofFile(name));
        String text = content.code(choices.language());
        return MoveVerifier.isAMover(text, choices)
                ? ofMover(MoveVerifier.check(text, choices))
                : ofTest(Verifier.check(text, choices, NumberKind.EXACT));
    }

    private static MarkRow ofTest(Report report) {
        if (report.finding() instanceof Finding.Refused refused) {
            return unreadable("function", refused.reason());
        }
        List<Message> remarks = new ArrayList<>(report.finding().sentences().subList(0, 1));
        report.repair().map(Repair::change).ifPresent(remarks::add);
        report.warnings().forEach(warning -> remarks.add(Message.of("function.warning", warning)));
        return judged(report.finding() instanceof Finding.Passed, "function", remarks);
    }

    private static MarkRow ofMover(MoveReport report) {
        if (report.refusal().isPresent()) {
            return unreadable("mover", report.refusal().get().reason());
        }
        return judged(
                report.failure().isEmpty(),
                "mover",
                Stream.concat(
                                report.failure().map(failure -> Message.of("sentence", failure.title())).stream(),
                                report.repair().map(Repair::change).stream())
                        .toList());
    }

    private static MarkRow judged(boolean passed, String kind, List<Message> remarks) {
        return new MarkRow(
                passed ? "passed" : "failed",
                kind,
                Optional.empty(),
                Translator.english().inFull(remarks));
    }

    private static MarkRow unreadable(String kind, Message reason) {
        return new MarkRow(
                "unreadable", kind, Optional.empty(), Translator.english().inFull(reason));
    }
}
