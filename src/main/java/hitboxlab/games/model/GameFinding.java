package hitboxlab.games.model;

import hitboxlab.games.world.WrongAnswer;
import hitboxlab.lab.model.BorrowedTest;
import hitboxlab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What there is to say of the function that decides a game. It is a fault if that function has been wrong. */
public record GameFinding(Message title, List<Message> sentences, boolean isFault) {
    public static GameFinding of(GameRunner runner) {
        Optional<BorrowedTest> borrowed = runner.frame().rules().borrowed();
        if (borrowed.isEmpty()) {
            return new GameFinding(Message.of("game.invitation"), List.of(Message.of("game.invitation.says")), false);
        }
        Optional<Borrowing.Moment> wrong = runner.borrowing().wrongMoment();
        if (wrong.isPresent()) {
            WrongAnswer answer = wrong.get().answer();
            List<Message> sentences = new ArrayList<>();
            sentences.add(Message.of("game.wrong.at", wrong.get().frame(), answer.sentence()));
            runner.game().limitOnBorrowing().ifPresent(sentences::add);
            return new GameFinding(answer.title(), sentences, true);
        }
        boolean judged = runner.timeline().judgedAll();
        String soFar = switch (borrowed.get().flaw()) {
            case NONE_KNOWN -> "game.borrowed.right";
            case KNOWN -> "game.borrowed.not-yet";
            case BEYOND_GAMES -> "game.borrowed.never";
        };
        List<Message> sentences = new ArrayList<>(List.of(Message.of(judged ? soFar : "game.borrowed.unjudged")));
        runner.game().limitOnBorrowing().ifPresent(sentences::add);
        if (judged && borrowed.get().takesWholeNumbers()) {
            sentences.add(Message.of("game.borrowed.whole"));
        }
        return new GameFinding(
                Message.of("game.borrowed.decides", borrowed.get().title()), sentences, false);
    }

    public List<Message> spoken() {
        return Stream.concat(Stream.of(Message.of("sentence", title)), sentences.stream())
                .toList();
    }
}
