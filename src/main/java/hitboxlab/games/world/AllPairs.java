package hitboxlab.games.world;

import java.util.AbstractList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every pair among a number of bodies, in the order of the two nested loops. It is worked out, and not stored. */
public final class AllPairs extends AbstractList<Pair> {
    private final int bodies;

    public AllPairs(int bodies) {
        this.bodies = bodies;
    }

    @Override
    public int size() {
        return Pair.countAmong(bodies);
    }

    @Override
    public Pair get(int index) {
        int left = Objects.checkIndex(index, size());
        int i = 0;
        while (left >= bodies - i - 1) {
            left -= bodies - i - 1;
            i++;
        }
        return new Pair(i, i + 1 + left);
    }

    @Override
    public int indexOf(@Nullable Object wanted) {
        return wanted instanceof Pair pair && pair.j() < bodies
                ? size() - Pair.countAmong(bodies - pair.i()) + pair.j() - pair.i() - 1
                : -1;
    }

    @Override
    public boolean contains(@Nullable Object wanted) {
        return indexOf(wanted) >= 0;
    }
}
