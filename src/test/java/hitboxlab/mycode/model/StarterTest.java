package hitboxlab.mycode.model;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.check.Choices;
import hitboxlab.check.Report;
import hitboxlab.check.Request;
import hitboxlab.check.Unfinished;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.steps.CodePlace;
import hitboxlab.text.Language;
import hitboxlab.text.Translator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StarterTest {
    private static Report check(String source, CodeLanguage language) {
        return Unfinished.check(Request.of(Request.Subject.FUNCTION, source, Choices.NONE.in(language)))
                .recognized();
    }

    private static String said(String source, CodeLanguage language) {
        return Translator.english().inFull(check(source, language).finding().sentences());
    }

    @ParameterizedTest
    @EnumSource
    void theBlanksAreAskedForInTurnAndPassOnceFilled(CodeLanguage language) {
        List<String> answers = switch (language) {
            case GDSCRIPT -> List.of("r1.size.y", "r2.size.x", "right2", "top2");
            case CSHARP -> List.of("r1.Height", "r2.Width", "right2", "top2");
            default -> List.of("r1.height", "r2.width", "right2", "top2");
        };
        String code = Starter.BLANKS.text(language, Translator.of(Language.SIMPLIFIED));
        for (String answer : answers) {
            CodePlace blank = Starter.BLANKS.firstPlaceIn(code);
            long line = code.substring(0, blank.end()).lines().count();
            assertThat(said(code, language)).startsWith("Fill in the blank on line " + line + ".");
            code = code.substring(0, blank.start()) + answer + code.substring(blank.end());
        }
        assertThat(said(code, language)).startsWith("Passed. It counts touching as a hit.");
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyFunctionGetsANudgeAndRunsOnceItReturnsAComparison(CodeLanguage language) {
        String empty = Starter.EMPTY.text(language, Translator.english());
        assertThat(said(empty, language)).startsWith("The function is still empty.");

        String edge = Starter.EDGE.text(language, Translator.english());
        String body = edge.substring(
                edge.lastIndexOf('\n', edge.indexOf("left1")), edge.indexOf('\n', edge.lastIndexOf("return ")));
        String written = new StringBuilder(empty)
                .insert(Starter.EMPTY.firstPlaceIn(empty).start(), body.strip())
                .toString();
        assertThat(said(written, language)).startsWith("Passed");
    }

    @ParameterizedTest
    @EnumSource
    void theBuiltInTestsPass(CodeLanguage language) {
        assertThat(said(Starter.CENTER.text(language, Translator.english()), language))
                .startsWith("Passed. It counts touching as a miss.");
        assertThat(said(Starter.EDGE.text(language, Translator.english()), language))
                .startsWith("Passed. It counts touching as a hit.");
    }

    @Test
    void underscoresInCommentsStringsAndNamesAreNoBlanks() {
        assertThat(Unfinished.blanksIn("// ___\n# ___\n/* a\n___ */ '___' \"___\" a___ ____ x = ___"))
                .containsExactly(new CodePlace(51, 54));
    }

    @Test
    void codeInAnotherLanguageThanTheChosenOneIsSaidToBe() {
        String script = Starter.EDGE.text(CodeLanguage.JAVASCRIPT, Translator.english());
        assertThat(said(script, CodeLanguage.PYTHON)).contains("being read as Python");
        assertThat(said(script.replace("r1.x;", "r1.x +;"), CodeLanguage.JAVASCRIPT))
                .startsWith("line 2")
                .doesNotContain("being read");
    }
}
