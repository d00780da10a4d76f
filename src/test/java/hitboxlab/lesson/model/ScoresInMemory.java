package hitboxlab.lesson.model;

import hitboxlab.lesson.practice.Score;
import hitboxlab.lesson.practice.Scores;
import java.util.HashMap;
import java.util.Map;

public final class ScoresInMemory implements Scores {
    private final Map<Long, Score> bySet = new HashMap<>();

    @Override
    public void clear() {
        bySet.clear();
    }

    @Override
    public Score of(long set) {
        return bySet.getOrDefault(set, Score.NONE);
    }

    @Override
    public void put(long set, Score score) {
        bySet.put(set, score);
    }
}
