package hitboxlab.cli;

import hitboxlab.text.Language;
import java.util.Iterator;
import java.util.stream.Stream;

/** The values of --lang, for its help. */
final class LanguageTags implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Stream.of(Language.values()).map(Language::tag).iterator();
    }
}
