package hitboxlab.mycode.check;

import hitboxlab.code.Listing;
import hitboxlab.code.syntax.CodeLanguage;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that a check has to say. The language and the listing are there as far as the paste could be read. */
public record Report(
        Optional<CodeLanguage> language,
        boolean languageWasGuessed,
        Optional<Listing> listing,
        Finding finding,
        Optional<Repair> repair) {
    public static Report refusing(Message reason) {
        return new Report(Optional.empty(), false, Optional.empty(), new Finding.Refused(reason), Optional.empty());
    }

    /** With its listing made ready for stepping in the window. */
    public Report recognized() {
        return new Report(language, languageWasGuessed, listing.map(Listing::recognized), finding, repair);
    }

    /** What was supplied or skipped. */
    public List<Message> assumptions() {
        List<Message> said = new ArrayList<>();
        language.filter(guessed -> languageWasGuessed)
                .ifPresent(guessed -> said.add(Message.of("assumed.language", guessed.title())));
        listing.ifPresent(read -> said.addAll(read.test().assumptions()));
        return said;
    }

    /** What looks like a slip, but might be meant. */
    public List<Message> warnings() {
        return listing.map(read -> read.test().warnings()).orElse(List.of());
    }

    /** How the names were understood, unless they are the usual ones. */
    public Optional<Message> names() {
        return listing.flatMap(read -> read.test().names().stream().reduce((a, b) -> Message.of("names.and", a, b)))
                .map(names -> Message.of("names.read", names));
    }
}
