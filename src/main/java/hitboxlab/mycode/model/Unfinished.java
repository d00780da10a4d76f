package hitboxlab.mycode.model;

import hitboxlab.code.bind.Choices;
import hitboxlab.code.parse.LanguageClues;
import hitboxlab.code.run.NumberKind;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.code.syntax.SourceRange;
import hitboxlab.lab.model.CodeSpan;
import hitboxlab.mycode.check.Finding;
import hitboxlab.mycode.check.Report;
import hitboxlab.mycode.check.Verifier;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Code that is still being written gets advice on what to do next, where the reader would name a syntax error. */
public final class Unfinished {
    static final String BLANK = "___";

    /** The comments and strings of all the languages. Reading one too many only costs the advice. */
    private static final Pattern PROSE =
            Pattern.compile("(?s)/\\*.*?(\\*/|\\z)|\"\"\".*?(\"\"\"|\\z)|'''.*?('''|\\z)|--\\[\\[.*?(]]|\\z)|`[^`\\n]*`"
                    + "|(//|#|--)[^\\n]*|\"[^\"\\n]*\"|'[^'\\n]*'");

    private static final Pattern WHOLE_BLANK = Pattern.compile("(?<!\\w)" + BLANK + "(?!\\w)");
    private static final Pattern EMPTY_BODY =
            Pattern.compile("\\)[^(){};\\n]{0,20}+\\s*+\\{\\s*+}|:\\s*+(pass\\s*+)?\\z|\\)\\s*+end\\s*+\\z");

    private Unfinished() {}

    /** The check that the editor runs. */
    public static Report check(String source, Choices choices, NumberKind numbers) {
        String code = withoutProse(source);
        List<CodePlace> blanks = blanksIn(source);
        if (source.isBlank()) {
            return Report.refusing(Message.of("function.invite"));
        } else if (!blanks.isEmpty()) {
            return askToFill(blanks, source);
        }
        Report report = Verifier.check(source, choices, numbers);
        if (!(report.finding() instanceof Finding.Refused refused)) {
            return report.recognized();
        } else if (!code.contains("return") && EMPTY_BODY.matcher(code).find()) {
            return refusing(report.language(), Message.of("function.empty"), Optional.empty());
        }
        return choices.language()
                .filter(chosen -> report.repair().isEmpty() && !mayBeIn(chosen, source))
                .map(chosen -> refusing(
                        report.language(),
                        Message.of("function.other-language", refused.reason(), chosen.title()),
                        refused.place()))
                .orElse(report);
    }

    public static List<CodePlace> blanksIn(String source) {
        return WHOLE_BLANK
                .matcher(withoutProse(source))
                .results()
                .map(blank -> new CodePlace(blank.start(), blank.end()))
                .toList();
    }

    /** Clues can mistake one language for a near relative, but seldom braces for indenting. */
    private static boolean mayBeIn(CodeLanguage chosen, String source) {
        return LanguageClues.bestFor(source).stream()
                .anyMatch(likely -> likely == chosen
                        || (likely.indents() == chosen.indents()
                                && likely.spellsLogic() == chosen.spellsLogic()
                                && likely.declaresTypes() == chosen.declaresTypes()));
    }

    private static Report askToFill(List<CodePlace> blanks, String source) {
        CodePlace first = blanks.get(0);
        CodeSpan span = CodeSpan.of(source, first.start(), first.end());
        return refusing(
                Optional.empty(),
                Message.of(blanks.size() == 1 ? "function.blank.last" : "function.blank", span.line(), blanks.size()),
                Optional.of(new SourceRange(first.start(), first.end(), span.line(), span.column() + 1, span.line())));
    }

    private static Report refusing(Optional<CodeLanguage> language, Message advice, Optional<SourceRange> place) {
        return new Report(language, false, Optional.empty(), new Finding.Refused(advice, place), Optional.empty());
    }

    /** Offsets stay as they are. */
    private static String withoutProse(String source) {
        return PROSE.matcher(source)
                .replaceAll(prose -> " ".repeat(prose.group().length()));
    }
}
