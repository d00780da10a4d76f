package hitboxlab.games.model;

import hitboxlab.code.HitTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Collision detection for every world, on plain arrays of whole numbers. */
public final class PairLoop {
    /** Whether sweep and prune chooses the pairs to test, in place of the two nested loops. */
    public static final Setting PRUNED = Setting.onOrOff("pruned");

    private interface Visitor {
        void tested(int i, int j);
    }

    private final List<Body> colliders = new ArrayList<>();
    private final Rules rules;
    private final boolean byCenters;
    private final int[] x;
    private final int[] y;
    private final int[] width;
    private final int[] height;

    public PairLoop(List<Body> bodies, Rules rules) {
        this.rules = rules;
        byCenters = rules.test() == HitTest.CENTER;
        for (Body body : bodies) {
            if (body.collider() != null) {
                colliders.add(body);
            }
        }
        x = new int[colliders.size()];
        y = new int[x.length];
        width = new int[x.length];
        height = new int[x.length];
        for (int i = 0; i < x.length; i++) {
            Body body = colliders.get(i);
            x[i] = body.x();
            y[i] = body.y();
            width[i] = body.width();
            height[i] = body.height();
        }
    }

    public List<Body> colliders() {
        return Collections.unmodifiableList(colliders);
    }

    /** In the order of the nested loops, whichever way they were found. */
    public List<Pair> hits() {
        List<Pair> hits = new ArrayList<>();
        if (rules.isOn(PRUNED)) {
            sweepAndPrune((i, j) -> {
                if (hit(i, j)) {
                    hits.add(new Pair(i, j));
                }
            });
            Collections.sort(hits);
            return hits;
        }
        for (int i = 0; i < x.length; i++) {
            for (int j = i + 1; j < x.length; j++) {
                if (hit(i, j)) {
                    hits.add(new Pair(i, j));
                }
            }
        }
        return hits;
    }

    /** The pairs that {@link #hits} tests, in its order. */
    public List<Pair> testedPairs() {
        List<Pair> pairs = new ArrayList<>();
        if (rules.isOn(PRUNED)) {
            sweepAndPrune((i, j) -> pairs.add(new Pair(i, j)));
            return pairs;
        }
        for (int i = 0; i < x.length; i++) {
            for (int j = i + 1; j < x.length; j++) {
                pairs.add(new Pair(i, j));
            }
        }
        return pairs;
    }

    /** The center test is doubled on both sides, so that half an odd size is not rounded away. */
    boolean hit(int i, int j) {
        if (byCenters) {
            return Math.abs(2 * (x[i] - x[j]) + width[i] - width[j]) < width[i] + width[j]
                    && Math.abs(2 * (y[i] - y[j]) + height[i] - height[j]) < height[i] + height[j];
        }
        return x[i] + width[i] >= x[j]
                && x[i] <= x[j] + width[j]
                && y[i] + height[i] >= y[j]
                && y[i] <= y[j] + height[j];
    }

    /** Sorted by left edge, a body can only meet those that start before it ends. */
    private void sweepAndPrune(Visitor visitor) {
        // The left edge goes in the high half and the index in the low one, so a plain sort orders both.
        long[] order = new long[x.length];
        for (int i = 0; i < x.length; i++) {
            order[i] = ((long) x[i] << Integer.SIZE) | i;
        }
        Arrays.sort(order);
        for (int first = 0; first < order.length; first++) {
            int a = (int) order[first];
            for (int next = first + 1; next < order.length && x[(int) order[next]] <= x[a] + width[a]; next++) {
                int b = (int) order[next];
                visitor.tested(Math.min(a, b), Math.max(a, b));
            }
        }
    }
}
