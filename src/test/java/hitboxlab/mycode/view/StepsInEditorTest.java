package hitboxlab.mycode.view;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.steps.ListingLine;
import hitboxlab.text.Message;
import hitboxlab.text.Translator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StepsInEditorTest {
    @Test
    void valuesStayWithTheLinesThatAnEditLeavesAlone() {
        List<ListingLine> lines = Stream.of("1", "2", "3")
                .map(value -> new ListingLine("", Message.of("verbatim", value), ListingLine.State.PLAIN))
                .toList();
        assertThat(StepsInEditor.carriedOver(lines, "a\nb\nc", "a\nb!\nnew\nc"))
                .map(line -> Translator.english().say(line.value()))
                .containsExactly("1", "", "", "3");
    }
}
