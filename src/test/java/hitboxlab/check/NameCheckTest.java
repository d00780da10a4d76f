package hitboxlab.check;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Translator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameCheckTest {
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            C      @ int hit(R *a, R *b) { return TEST; }                                     @ "a" is a pointer
            CPP    @ struct R { int x, y, w, h; }; bool hit(R a, R b) { return a->x < 0 || TEST; } @ "a" is not a pointer
            CSHARP @ class R { int x, y, w, h; } class G { bool Hit(R a, R b) { return TEST; } } @ "x" is private to "R"
            CSHARP @ class R { int x, y, w, h; } class G { R a, b; bool Hit() { return TEST; } } @ "x" is private to "R"
            JAVA   @ boolean hit(R a, R b) { boolean found = false; if (TEST) fuond = true; return found; } @ Did you mean "found"
            LUA    @ function hit(b) return self.x < b.x end                                  @ "hit" is not a method
            PYTHON @ def hit(a, b): return math.abs(a.x - b.x) < b.w                          @ Write "abs"
            CPP    @ bool hit(R a, R b) { if (a.w < 0) { R *a = 0; } return TEST; }           @ Passed
            """)
    void whatACompilerWouldRefuseIsNamed(CodeLanguage language, String source, String expected) {
        String test = "a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h";
        Finding finding = Checks.function(source.replace("TEST", test), Choices.NONE.in(language), NumberKind.EXACT)
                .finding();
        assertThat(Translator.english().inFull(finding.sentences())).contains(expected);
    }
}
