package hitboxlab.lesson.model;

import java.util.HashMap;
import java.util.Map;

public final class ScoresInMemory implements Scores {
    private final Map<Long, Score> bySet = new HashMap<>();

    @Override
    public Score of(long set) {
        return bySet.getOrDefault(set, Score.NONE);
    }

    @Override
    public void put(long set, Score score) {
        bySet.put(set, score);
    }
}
