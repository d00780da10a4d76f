enum Side { NONE, LEFT, RIGHT, TOP, BOTTOM }

Side sideHit(Rectangle a, Rectangle b) {
    if (!a.intersects(b)) return Side.NONE;
    Rectangle shared = a.intersection(b);
    if (shared.width < shared.height) return a.x < b.x ? Side.LEFT : Side.RIGHT;
    return a.y < b.y ? Side.TOP : Side.BOTTOM;
}

void resolve(Rectangle player, Rectangle wall) {
    switch (sideHit(player, wall)) {
        case LEFT -> player.x = wall.x - player.width;
        case RIGHT -> player.x = wall.x + wall.width;
        case TOP -> { player.y = wall.y - player.height; }
        case BOTTOM -> player.y = wall.y + wall.height;
        default -> { }
    }
}
@expect passed
@start Rectangle p = new Rectangle(X, Y, W, H); List<Rectangle> all = new ArrayList<>();
@wall all.add(new Rectangle(X, Y, W, H));
@frame p.translate(DX, DY); for (Rectangle w : all) resolve(p, w);
@x p.x
@y p.y
