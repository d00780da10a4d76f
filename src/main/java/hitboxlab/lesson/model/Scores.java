package hitboxlab.lesson.model;

/** Where the score of each practice set is kept. */
public interface Scores {
    Score of(long set);

    void put(long set, Score score);
}
