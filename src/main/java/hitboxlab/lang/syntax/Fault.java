package hitboxlab.lang.syntax;

import hitboxlab.text.Message;
import java.util.Optional;

/** Why code could not be read or run, with the edit that would mend it if one is evident. */
public record Fault(Kind kind, SourceRange at, Message cause, Optional<Edit> mend) {
    public enum Kind {
        REJECTED,
        THROWN,
        NOT_UNDERSTOOD,
        PAST_LIMIT
    }

    public Message reason() {
        return Message.of("code.at", at.line(), at.column(), cause);
    }
}
