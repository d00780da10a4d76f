package hitboxlab.check.judge;

import hitboxlab.geometry.Contact;
import hitboxlab.geometry.Rect;
import hitboxlab.geometry.Scene;
import hitboxlab.geometry.Which;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * This class picks the counterexample that teaches best: small whole numbers that all differ, and no shared edges
 * unless the fault needs them, so that each number in a step can be traced to where it came from.
 */
final class PlainScenes {
    private static final List<Integer> LARGEST_NUMBERS = List.of(10, 13, 17, 25, 40);
    private static final int TRIES_FOR_EACH = 500;

    private static final double FRACTION = 10_000;
    private static final double REPEATED_NUMBER = 400;
    private static final double SHARED_EDGE = 300;
    private static final double NEGATIVE = 500;
    /** 0, 1 and 2 stand in formulas too, and a far edge is a number in the steps like any other. */
    private static final double MISTAKABLE = 20;

    private PlainScenes() {}

    /** The fitting gives a scene the sizes that the code allows. */
    static Scene plainest(Scene found, UnaryOperator<Scene> fitting, Predicate<Scene> shows) {
        Random random = new Random(8);
        Scene best = found;
        double least = cost(found);
        for (int largest : LARGEST_NUMBERS) {
            List<Integer> numbers =
                    new ArrayList<>(IntStream.rangeClosed(3, largest).boxed().toList());
            for (int i = 0; i < TRIES_FOR_EACH; i++) {
                Collections.shuffle(numbers, random);
                Scene scene = fitting.apply(sceneOf(numbers, found.contact() == Contact.TOUCHING ? i % 4 : -1));
                double cost = cost(scene);
                if (cost < least && shows.test(scene)) {
                    best = scene;
                    least = cost;
                }
            }
            if (least <= 8 * largest * 0.6) {
                return best;
            }
        }
        return least < SHARED_EDGE ? best : Shrinker.shrink(best, fitting, shows);
    }

    /** With a side from 0 to 3, one rectangle is put against the other's far edge. */
    private static Scene sceneOf(List<Integer> n, int side) {
        int[] numbers = n.stream().limit(8).mapToInt(Integer::intValue).toArray();
        if (side >= 0) {
            int axis = side % 2;
            int first = side < 2 ? axis : 4 + axis;
            numbers[side < 2 ? 4 + axis : axis] = numbers[first] + numbers[first + 2];
        }
        return new Scene(
                Rect.of(numbers[0], numbers[1], numbers[2], numbers[3]),
                Rect.of(numbers[4], numbers[5], numbers[6], numbers[7]));
    }

    /** The cost is how hard a scene is to read. */
    static double cost(Scene scene) {
        double[] n = new double[12];
        double cost = 0;
        int count = 0;
        for (Which which : Which.values()) {
            for (BigDecimal number : scene.get(which).numbers()) {
                n[count] = number.doubleValue();
                cost += Math.abs(n[count]) + FRACTION * Math.max(0, number.scale());
                cost += n[count] < 0 ? NEGATIVE : n[count] <= 2 ? MISTAKABLE : 0;
                count++;
            }
        }
        // The far edges follow the eight numbers: r1's right and bottom, and then r2's.
        for (int edge = 0; edge < 4; edge++) {
            int position = edge % 2 + 4 * (edge / 2);
            n[8 + edge] = n[position] + n[position + 2];
        }
        for (int i = 0; i < n.length; i++) {
            for (int j = 0; j < i; j++) {
                boolean edgesOnOneAxis = i % 2 == j % 2 && (j >= 8 || j % 4 < 2);
                cost += n[i] != n[j] ? 0 : i < 8 ? REPEATED_NUMBER : edgesOnOneAxis ? SHARED_EDGE : MISTAKABLE;
            }
        }
        return cost;
    }
}
