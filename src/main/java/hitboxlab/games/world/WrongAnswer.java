package hitboxlab.games.world;

import hitboxlab.lang.syntax.Fault;
import hitboxlab.text.Message;
import java.util.Optional;

/** A call on which a borrowed function was wrong, or gave no answer. The bodies are in the order of its arguments. */
public record WrongAnswer(Kind kind, Pair pair, Body first, Body second, Optional<Fault> fault) {
    public enum Kind {
        FALSE_HIT,
        TOUCHING_HIT,
        MISSED_HIT,
        FAULT,
        TOO_SLOW
    }

    public boolean stopsTheGame() {
        return kind == Kind.FAULT || kind == Kind.TOO_SLOW;
    }

    public Message title() {
        return Message.of("game.wrong." + Message.slug(kind));
    }

    public Message sentence() {
        return Message.of(
                "game.wrong.says." + Message.slug(kind),
                Message.of("game.pair", first.name(), second.name()),
                fault.<Object>map(Fault::reason).orElse(Referee.MOST_STEPS));
    }
}
