package hitboxlab.lesson.practice;

/** Where the score of each practice set is kept. */
public interface Scores {
    Score of(long set);

    void put(long set, Score score);

    void clear();
}
