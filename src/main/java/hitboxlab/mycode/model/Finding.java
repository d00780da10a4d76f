package hitboxlab.mycode.model;

import hitboxlab.geometry.Scene;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What came of checking a function. */
public sealed interface Finding {
    /** In the order in which to say them. */
    List<Message> sentences();

    /** No counterexample was found, which is not a proof. */
    record Passed(boolean touchingHits, int tried, List<Message> notes) implements Finding {
        @Override
        public List<Message> sentences() {
            return Stream.concat(
                            Stream.of(
                                    Message.of(touchingHits ? "finding.passed.hit" : "finding.passed.miss"),
                                    Message.of("finding.tried", tried)),
                            notes.stream())
                    .toList();
        }
    }

    record Failed(Scene scene, Message reason, Optional<Mistake> likely) implements Finding {
        @Override
        public List<Message> sentences() {
            return Stream.concat(
                            Stream.of(Message.of("finding.failed", reason)),
                            likely.stream()
                                    .flatMap(mistake -> Stream.of(
                                            Message.of("finding.likely", mistake.explanation()), mistake.fix())))
                    .toList();
        }
    }

    /** It could not be read or run. */
    record Refused(Message reason) implements Finding {
        @Override
        public List<Message> sentences() {
            return List.of(reason);
        }
    }
}
