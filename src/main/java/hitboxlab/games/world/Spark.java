package hitboxlab.games.world;

import java.util.List;
import java.util.stream.Stream;

/** A burst that shows where points were scored. It is only a picture. Its center is in sixteenths, and its age in ticks. */
public record Spark(int x, int y, int points, int age) {
    public static final int LIFE = 36;

    public static Spark at(Body body, int points) {
        return new Spark(body.x() + body.width() / 2, body.y() + body.height() / 2, points, 0);
    }

    /** The old ones a tick later, without those that have burnt out, and then the fresh ones. */
    public static List<Spark> next(List<Spark> old, List<Spark> fresh) {
        return Stream.concat(
                        old.stream()
                                .filter(spark -> spark.age + 1 < LIFE)
                                .map(spark -> new Spark(spark.x, spark.y, spark.points, spark.age + 1)),
                        fresh.stream())
                .toList();
    }
}
