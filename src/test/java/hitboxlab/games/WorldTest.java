package hitboxlab.games;

import static org.assertj.core.api.Assertions.assertThat;

import hitboxlab.games.model.Game;
import hitboxlab.games.squids.SquidsGame;
import hitboxlab.games.treasure.TreasureGame;
import hitboxlab.games.world.Body;
import hitboxlab.games.world.GameFrame;
import hitboxlab.games.world.PlayerInput;
import hitboxlab.games.world.Progress;
import hitboxlab.games.world.Sprite;
import hitboxlab.games.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorldTest {
    static List<Game> gamesThatEnd() {
        return List.of(new TreasureGame(), new SquidsGame());
    }

    @ParameterizedTest
    @MethodSource("gamesThatEnd")
    void aRecordedGameIsWonAgainOnReplay(Game game) {
        List<PlayerInput> inputs = new ArrayList<>();
        GameFrame end = Play.toTheEnd(game.start(1), frame -> {
            inputs.add(Play.autopilot(frame));
            return inputs.get(frame.number());
        });
        assertThat(end.world().outcome()).isEqualTo(World.Outcome.WON);
        assertThat(Play.toTheEnd(game.start(1), frame -> inputs.get(frame.number())))
                .isEqualTo(end);
    }

    @ParameterizedTest
    @MethodSource("gamesThatEnd")
    void aWinLeadsToAFasterLevelAndKeepsTheScore(Game game) {
        GameFrame first = game.start(1);
        World won = Play.toTheEnd(first, Play::autopilot).world();
        World next = game.nextRound(won, 1);
        assertThat(won.progress().orElseThrow().score()).isGreaterThan(100);
        assertThat(next.progress())
                .contains(new Progress(2, won.progress().orElseThrow().score()));
        assertThat(speed(next)).isGreaterThan(speed(first.world()));
        assertThat(game.nextRound(next, 1).progress()).contains(Progress.START);
    }

    private static int speed(World world) {
        return world.bodies().stream()
                .mapToInt(body -> Math.abs(body.dx()) + Math.abs(body.dy()))
                .sum();
    }

    @ParameterizedTest
    @MethodSource("gamesThatEnd")
    void thePicturesOfABodyAreAllOneSize(Game game) {
        for (Body body :
                Play.next(game.start(1), new PlayerInput(0, 0, true)).world().bodies()) {
            Sprite first = body.kind().picture(0);
            assertThat(body.kind().picture(60).rows())
                    .hasSize(first.height())
                    .allMatch(row -> row.length() == first.width());
        }
    }
}
