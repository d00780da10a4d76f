package hitboxlab.games.walls;

import hitboxlab.games.world.Body;
import hitboxlab.games.world.BodyKind;
import hitboxlab.games.world.Sprite;
import hitboxlab.geometry.Rect;
import hitboxlab.text.Resources;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tiles, read from a map in which # is a tile, | the top of a thin wall, P the start and F the flag. Sizes are in units. */
final class Level {
    static final int TILE = 16;
    static final BodyKind PLAYER = new BodyKind("body.player", Sprite.read("treasure.txt", "explorer"));
    static final BodyKind FLAG = new BodyKind("body.flag", Sprite.read("walls.txt", "flag"));
    static final BodyKind WALL = new BodyKind("body.wall", List.of());

    private static final int THIN = 4;
    private static final int PLAYER_HEIGHT = 20;
    /** A wall this far from the player's path is still handed to the mover, in case it keeps a margin. */
    private static final int MARGIN = 4;

    private static final List<String> MAP =
            Resources.text("levels/walls.txt").lines().toList();

    static final Rect FIELD = Rect.of(0, 0, (long) MAP.get(0).length() * TILE, (long) MAP.size() * TILE);
    static final Rect START = places('P', TILE / 2, TILE, PLAYER_HEIGHT).get(0);
    static final Rect GOAL = places('F', 0, TILE, TILE).get(0);

    /**
     * The walls run from right to left, so that a player who walks to the right is tested against the next tile before the
     * one under its feet. That is the order in which a seam can snag.
     */
    static final List<Body> WALLS = numbered(Stream.concat(
                    places('#', 0, TILE, TILE).stream(), places('|', (TILE - THIN) / 2, THIN, 2 * TILE).stream())
            .sorted(Comparator.comparing(Rect::x).reversed())
            .toList());

    private Level() {}

    private static List<Rect> places(char symbol, int indent, int width, int height) {
        List<Rect> places = new ArrayList<>();
        for (int row = 0; row < MAP.size(); row++) {
            for (int column = 0; column < MAP.get(row).length(); column++) {
                if (MAP.get(row).charAt(column) == symbol) {
                    places.add(Rect.of((long) column * TILE + indent, (long) row * TILE, width, height));
                }
            }
        }
        return places;
    }

    private static List<Body> numbered(List<Rect> walls) {
        return IntStream.range(0, walls.size())
                .mapToObj(i -> Body.exactly(WALL, i + 1, walls.get(i)))
                .toList();
    }

    static Body player(Rect box) {
        return Body.exactly(PLAYER, 1, box);
    }

    /** The walls that a move could reach, and always the nearest. With all of them a frame would have hundreds of steps. */
    static List<Body> near(Rect box, int dx, int dy) {
        Body path = player(new Rect(
                box.x().add(BigDecimal.valueOf(Math.min(0, dx))),
                box.y().add(BigDecimal.valueOf(Math.min(0, dy))),
                box.width().add(BigDecimal.valueOf(Math.abs(dx))),
                box.height().add(BigDecimal.valueOf(Math.abs(dy)))));
        List<Body> near = WALLS.stream()
                .filter(wall -> path.gapTo(wall) < MARGIN * Body.UNIT)
                .toList();
        return near.isEmpty() ? List.of(Collections.min(WALLS, Comparator.comparingInt(path::gapTo))) : near;
    }

    static boolean isSolid(Rect box) {
        Body body = player(box);
        return WALLS.stream().anyMatch(wall -> body.gapTo(wall) < 0);
    }
}
