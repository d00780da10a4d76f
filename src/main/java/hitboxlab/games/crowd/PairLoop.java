package hitboxlab.games.crowd;

import hitboxlab.games.world.AllPairs;
import hitboxlab.games.world.Body;
import hitboxlab.games.world.Pair;
import hitboxlab.steps.HitTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The crowd's two listings, compiled, on plain arrays of whole numbers. It takes over where there are too many boxes to
 * interpret them, and a test holds it to the same pairs and hits.
 */
final class PairLoop {
    /** The tested pairs are in the order of the tests, and the hits in that of the two nested loops. */
    record Found(List<Pair> tested, List<Pair> hits) {}

    private final boolean byCenters;
    private final int[] x;
    private final int[] y;
    private final int[] width;
    private final int[] height;

    PairLoop(List<Body> boxes, HitTest test) {
        byCenters = test == HitTest.CENTER;
        x = boxes.stream().mapToInt(Body::x).toArray();
        y = boxes.stream().mapToInt(Body::y).toArray();
        width = boxes.stream().mapToInt(Body::width).toArray();
        height = boxes.stream().mapToInt(Body::height).toArray();
    }

    Found allPairs() {
        List<Pair> hits = new ArrayList<>();
        for (int i = 0; i < x.length; i++) {
            for (int j = i + 1; j < x.length; j++) {
                if (hit(i, j)) {
                    hits.add(new Pair(i, j));
                }
            }
        }
        return new Found(new AllPairs(x.length), hits);
    }

    /** Sorted by left edge, a box can only meet those that start before it ends. */
    Found sweepAndPrune() {
        // The left edge goes in the high half and the index in the low one, so a plain sort orders both.
        long[] order = new long[x.length];
        for (int i = 0; i < x.length; i++) {
            order[i] = ((long) x[i] << Integer.SIZE) | i;
        }
        Arrays.sort(order);
        List<Pair> tested = new ArrayList<>();
        List<Pair> hits = new ArrayList<>();
        for (int first = 0; first < order.length; first++) {
            int a = (int) order[first];
            for (int next = first + 1; next < order.length && x[(int) order[next]] <= x[a] + width[a]; next++) {
                Pair pair = Pair.of(a, (int) order[next]);
                tested.add(pair);
                if (hit(pair.i(), pair.j())) {
                    hits.add(pair);
                }
            }
        }
        Collections.sort(hits);
        return new Found(tested, hits);
    }

    /** The center test is doubled on both sides, so that half an odd size is not rounded away. */
    private boolean hit(int i, int j) {
        if (byCenters) {
            return Math.abs(2 * (x[i] - x[j]) + width[i] - width[j]) < width[i] + width[j]
                    && Math.abs(2 * (y[i] - y[j]) + height[i] - height[j]) < height[i] + height[j];
        }
        return x[i] + width[i] >= x[j]
                && x[i] <= x[j] + width[j]
                && y[i] + height[i] >= y[j]
                && y[i] <= y[j] + height[j];
    }
}
