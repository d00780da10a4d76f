package hitboxlab.games;

import hitboxlab.Checks;
import hitboxlab.check.Choices;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.PlayerInput;
import hitboxlab.lab.model.BorrowedTest;
import hitboxlab.lang.run.NumberKind;
import hitboxlab.lang.syntax.CodeLanguage;
import hitboxlab.text.Message;
import java.util.function.Function;

/** Plays games without a runner. */
public final class Play {
    private Play() {}

    public static GameFrame next(GameFrame frame, PlayerInput input) {
        return frame.next(frame.detect(), input);
    }

    /** Gives up after five minutes of play. */
    public static GameFrame toTheEnd(GameFrame start, Function<GameFrame, PlayerInput> player) {
        GameFrame frame = start;
        while (!frame.isOver() && frame.number() < 300 * GameFrame.PER_SECOND) {
            frame = next(frame, player.apply(frame));
        }
        return frame;
    }

    public static PlayerInput autopilot(GameFrame frame) {
        return frame.world().autopilot(frame.rules());
    }

    /** A learner's function, read as My Code reads it. */
    public static BorrowedTest own(String source, CodeLanguage language) {
        return new BorrowedTest(
                Message.of("function.title"),
                Checks.listing(source, language, Choices.NONE),
                NumberKind.EXACT,
                true,
                BorrowedTest.Flaw.NONE_KNOWN);
    }
}
