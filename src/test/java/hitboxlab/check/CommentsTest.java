package hitboxlab.check;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.Checks;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Message;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CommentsTest {
    private static final String BY_CENTERS =
            "function hit(a, b) { return Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2; }";
    private static final String Y_UP =
            "function hit(a, b) { return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top; }";
    private static final String BARE_ABS = BY_CENTERS.replace("Math.", "");

    /** Each line changes the finding as code, so each would as a comment if comments were read. */
    static Stream<Arguments> hints() {
        return Stream.of(
                Arguments.of("rectMode(CENTER);", BY_CENTERS),
                Arguments.of("ctx.fillRect(p.x - p.w / 2, p.y - p.h / 2, p.w, p.h);", BY_CENTERS),
                Arguments.of("cocos.start();", Y_UP),
                Arguments.of("createVector(1, 2);", BARE_ABS));
    }

    @ParameterizedTest
    @MethodSource("hints")
    void aHintCountsAsCodeAndNotAsACommentOrAText(String hint, String test) {
        List<Message> plain = said("\n" + test);
        assertThat(said(hint + "\n" + test)).isNotEqualTo(plain);
        assertThat(said("// " + hint + "\n" + test)).isEqualTo(plain);
        assertThat(said("console.log('" + hint + "');\n" + test)).isEqualTo(plain);
    }

    private static List<Message> said(String source) {
        return Checks.function(source, Choices.NONE.in(CodeLanguage.JAVASCRIPT), NumberKind.EXACT)
                .finding()
                .sentences();
    }
}
