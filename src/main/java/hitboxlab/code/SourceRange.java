package hitboxlab.code;

import hitboxlab.text.Message;

/** A stretch of a listing's text, from start up to but not including end. Lines and columns count from 1. */
record SourceRange(int start, int end, int line, int column, int lastLine) {
    SourceRange through(SourceRange last) {
        return new SourceRange(start, last.end, line, column, last.lastLine);
    }

    Halt refusal(String key, Object... args) {
        return new Halt(new Fault(Message.of("code.at", line, column, Message.of(key, args)), false));
    }
}
