package hitboxlab.games.world;

/** What the player does in one tick. Each direction is -1, 0 or 1. */
public record PlayerInput(int across, int down, boolean fire) {
    public static final PlayerInput NONE = new PlayerInput(0, 0, false);
}
