package hitboxlab.games.model;

import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.Rules;
import hitboxlab.games.world.Setting;
import hitboxlab.games.world.World;
import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/** One game: how it starts, how it looks and which controls it has. Its rules of play are in its {@link World}. */
public interface Game {
    /** A check box that turns one of the game's settings on and off. One that replaces the test is off under a borrowed one. */
    record Switch(Message title, Setting setting, boolean replacesTheTest) {
        public boolean isAvailable(Rules rules) {
            return !replacesTheTest || rules.borrowed().isEmpty();
        }
    }

    /** A short name, which also names its button and its messages. */
    String id();

    default Message title() {
        return Message.of("game.title." + id());
    }

    /** The key of the message that names its keys. */
    default String keyHint() {
        return "hint.games." + id();
    }

    /** The same seed gives the same game. */
    GameFrame start(long seed);

    FieldPainter painter();

    /** The world after Restart, or after the end of a round. */
    World nextRound(World last, long seed);

    default List<GameRunner.Option> options() {
        return List.of(GameRunner.Option.values());
    }

    /** A switch may turn on the better way of finding hits that this game teaches. */
    default Optional<Switch> ownSwitch() {
        return Optional.empty();
    }

    default Optional<GameSlider> slider() {
        return Optional.empty();
    }

    /** Whether the loop's code and the table of pairs are shown, and Down walks the loop from its first pair. */
    default boolean teachesThePairLoop() {
        return false;
    }

    /** Whether its listing is a mover, which its rules then hold. Such a game has no use for a borrowed test. */
    default boolean hasAMover() {
        return false;
    }

    default Optional<GameChart> chart() {
        return Optional.empty();
    }

    /** What the game does differently while a function from My Code decides. */
    default Optional<Message> limitOnBorrowing() {
        return Optional.empty();
    }
}
