package hitboxlab.games.crowd;

import hitboxlab.games.model.GameChart;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.text.Message;
import java.util.List;

final class TestCountChart implements GameChart {
    @Override
    public String name() {
        return "growth";
    }

    @Override
    public Message title() {
        return Message.of("growth.name");
    }

    @Override
    public List<Message> description(GameSnapshot game) {
        TestCounts now = TestCounts.of(game.detection().colliders());
        return List.of(Message.of("growth.all", now.allPairs()), Message.of("growth.pruned", now.pruned()));
    }

    @Override
    public void paint(Pen pen, Box area, GameSnapshot game) {
        TestCountPainter.paint(
                pen, area, TestCounts.SAMPLES, TestCounts.of(game.detection().colliders()));
    }
}
