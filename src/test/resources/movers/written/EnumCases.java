enum Side { LEFT, RIGHT }

void move(Rectangle player, int dx, int dy, List<Rectangle> walls) {
    player.x += dx;
    for (Rectangle wall : walls) {
        if (!player.intersects(wall)) continue;
        Side side = dx > 0 ? Side.LEFT : Side.RIGHT;
        switch (side) {
            case LEFT:
                player.x = wall.x - player.width;
                break;
            case RIGHT:
                player.x = wall.x + wall.width;
        }
    }
    player.y += dy;
    for (Rectangle wall : walls) {
        if (player.intersects(wall)) player.y = dy > 0 ? wall.y - player.height : wall.y + wall.height;
    }
}
@expect passed
@start Rectangle p = new Rectangle(X, Y, W, H); List<Rectangle> all = new ArrayList<>();
@wall all.add(new Rectangle(X, Y, W, H));
@frame move(p, DX, DY, all);
@x p.x
@y p.y
