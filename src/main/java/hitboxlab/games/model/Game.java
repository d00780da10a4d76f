package hitboxlab.games.model;

import hitboxlab.text.Message;
import java.util.List;
import java.util.Optional;

/** One game: how it starts, how it looks and which controls it has. Its rules of play are in its {@link World}. */
public interface Game {
    /** A check box that turns one of the game's settings on and off. */
    record Switch(Message title, Setting setting) {}

    /** A short name, for the name of its button. */
    String id();

    Message title();

    /** The key of the message that names its keys. */
    String keyHint();

    /** The same seed gives the same game. */
    GameFrame start(long seed);

    FieldPainter painter();

    /** The world after Restart. */
    default World nextRound(World last, long seed) {
        return start(seed).world();
    }

    default List<GameRunner.Option> options() {
        return List.of(GameRunner.Option.values());
    }

    /** The better way of finding hits that this game teaches, if it has one. */
    default Optional<Switch> betterMethod() {
        return Optional.empty();
    }

    default Optional<GameSlider> slider() {
        return Optional.empty();
    }

    /** Whether the loop's code and the table of pairs are shown, and Down walks the loop from its first pair. */
    default boolean teachesThePairLoop() {
        return false;
    }

    default Optional<GameChart> chart() {
        return Optional.empty();
    }
}
