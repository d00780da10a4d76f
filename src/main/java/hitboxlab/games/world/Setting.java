package hitboxlab.games.world;

/** A number that a game lets the learner change while it runs. It starts at its least value. */
public record Setting(String name, int least, int most) {
    /** A switch, which starts off. */
    public static Setting onOrOff(String name) {
        return new Setting(name, 0, 1);
    }
}
