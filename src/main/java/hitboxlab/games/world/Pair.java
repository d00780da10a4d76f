package hitboxlab.games.world;

/** Two places in the list of bodies that have colliders, with i less than j. */
public record Pair(int i, int j) implements Comparable<Pair> {
    public static Pair of(int a, int b) {
        return new Pair(Math.min(a, b), Math.max(a, b));
    }

    public static int countAmong(int bodies) {
        return bodies * (bodies - 1) / 2;
    }

    /** The order of the two nested loops. */
    @Override
    public int compareTo(Pair other) {
        return i != other.i ? Integer.compare(i, other.i) : Integer.compare(j, other.j);
    }
}
