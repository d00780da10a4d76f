package hitboxlab.lang.parse;

import static hitboxlab.files.DecodedFile.REPLACEMENT;

import hitboxlab.files.DecodedFile;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.lang.syntax.Edit;
import hitboxlab.lang.syntax.FaultException;
import hitboxlab.text.BadInput;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** This class knows files that hold code: their names, and what becomes of bytes in them that are not valid. */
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

    /** It is only a suggestion, which the learner can change. */
    public static String endingFor(String code) {
        return LanguageClues.bestFor(code).get(0).endings().get(0);
    }

    /** Comments may have gaps. Names and strings may not, because two that differ could come out the same. */
    public static String code(DecodedFile file, Optional<CodeLanguage> language) throws BadInput {
        String code = file.textWithGaps();
        if (!file.isWhole()) {
            int gap = gapOutsideComments(
                    code, language.orElseGet(() -> LanguageClues.bestFor(code).get(0)));
            if (gap >= 0) {
                throw file.refusal(gap);
            }
        }
        return code;
    }

    private static int gapOutsideComments(String code, CodeLanguage language) {
        try {
            for (Token token : new Lexer(code, language).tokens) {
                boolean isADocstring =
                        token.text().startsWith("\"\"\"") || token.text().startsWith("'''");
                if (!isADocstring && token.text().contains(REPLACEMENT)) {
                    return token.range().start() + token.text().indexOf(REPLACEMENT);
                }
            }
            return -1;
        } catch (FaultException stopped) {
            // The lexer stops at a gap, or at the quote of a string that a gap has spoiled. Any other stop is the
            // code's own fault, which the checker names.
            int at = Math.min(stopped.fault().at().start(), code.length());
            String rest = code.substring(at).lines().findFirst().orElse("");
            boolean quoted = rest.startsWith("\"") || rest.startsWith("'");
            return rest.startsWith(REPLACEMENT) || (quoted && rest.contains(REPLACEMENT)) ? at : -1;
        }
    }

    /** Bytes that could not be read stay as they are. An edit that would touch them is refused. */
    public static byte[] bytesWith(DecodedFile file, Edit edit) throws BadInput {
        String text = file.textWithGaps();
        if (file.isWhole()) {
            return file.bytesToSave(edit.appliedTo(text));
        }
        if (edit.text().contains(REPLACEMENT)
                || text.substring(edit.start(), edit.end()).contains(REPLACEMENT)
                || !file.charset().equals(StandardCharsets.UTF_8)) {
            throw file.refusal();
        }
        byte[] bytes = file.bytes();
        ByteArrayOutputStream edited = new ByteArrayOutputStream();
        int end = file.bytesBefore(edit.end());
        edited.write(bytes, 0, file.bytesBefore(edit.start()));
        edited.writeBytes(edit.text().getBytes(StandardCharsets.UTF_8));
        edited.write(bytes, end, bytes.length - end);
        return edited.toByteArray();
    }
}
