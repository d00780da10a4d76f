package hitboxlab.games.crowd;

import hitboxlab.games.model.GameChart;
import hitboxlab.games.model.GameSnapshot;
import hitboxlab.paint.Box;
import hitboxlab.paint.Pen;
import hitboxlab.text.Message;
import java.util.List;

final class LoopCostChart implements GameChart {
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
        LoopCost now = LoopCost.of(game.detection().colliders());
        return List.of(Message.of("growth.all", now.allPairs()), Message.of("growth.pruned", now.pruned()));
    }

    @Override
    public void paint(Pen pen, Box area, GameSnapshot game) {
        LoopCostPainter.paint(
                pen, area, LoopCost.SAMPLES, LoopCost.of(game.detection().colliders()));
    }
}
