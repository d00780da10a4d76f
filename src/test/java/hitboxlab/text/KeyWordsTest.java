package hitboxlab.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KeyWordsTest {
    private static Wording wording(String text) {
        return new Wording(text, Map.of(), Map.of());
    }

    private final String realSystem = System.getProperty("os.name");

    @AfterEach
    void restoreTheSystem() {
        System.setProperty("os.name", realSystem);
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void everySentenceNamesTheKeysOfItsSystem(Language language) {
        assertThat(everySentence(language, "Windows 11"))
                .contains("Ctrl+V", "Ctrl+Shift", "Alt+2")
                .doesNotContain("Command+", "Option+");
        assertThat(everySentence(language, "Mac OS X"))
                .contains("Command+V", "Command+Shift", "Option+2")
                .doesNotContain("Ctrl", "Alt+");
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void aQuotedNameStaysAsItIs(Language language) {
        System.setProperty("os.name", "Mac OS X");
        assertThat(Translator.of(language).say("file.saved", "Ctrl+S.js")).contains("Ctrl+S.js");
    }

    private static String everySentence(Language language, String system) {
        System.setProperty("os.name", system);
        Translator words = Translator.of(language);
        List<String> sentences = new ArrayList<>();
        for (String bundle : List.of("messages", "lesson", "reader", "mover", "language")) {
            for (String key : Translator.bundle(bundle, language).stringPropertyNames()) {
                sentences.add(words.say(new Message(key, Collections.nCopies(10, ""))));
            }
        }
        sentences.add(words.say(wording(Resources.text("lessons/course.lesson")).message()));
        return String.join("\n", sentences);
    }
}
