package hitboxlab.files;

import hitboxlab.lang.parse.LanguageClues;
import hitboxlab.lang.syntax.CodeLanguage;
import java.util.List;
import java.util.stream.Stream;

/** The names of files that hold code. */
public final class SourceFile {
    public static final List<String> ENDINGS = Stream.of(CodeLanguage.values())
            .flatMap(language -> language.endings().stream())
            .toList();

    private SourceFile() {}

    /** A file in a language that is not read counts too, so that it can be told so. */
    public static boolean isOne(String name) {
        return CodeLanguage.ofFile(name).isPresent()
                || (name.contains(".") && LanguageClues.notReadNamed(name).isPresent());
    }

    /** Only a suggestion, which the learner can change. */
    public static String endingFor(String code) {
        return LanguageClues.bestFor(code).get(0).endings().get(0);
    }
}
