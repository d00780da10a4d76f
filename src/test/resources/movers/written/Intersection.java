void pushOut(Rectangle player, Rectangle wall) {
    if (!player.intersects(wall)) return;
    Rectangle overlap = player.intersection(wall);
    if (overlap.width < overlap.height) {
        player.x += player.getCenterX() < wall.getCenterX() ? -overlap.width : overlap.width;
    } else {
        player.y += player.getCenterY() < wall.getCenterY() ? -overlap.height : overlap.height;
    }
}
@expect passed
@start Rectangle p = new Rectangle(X, Y, W, H); List<Rectangle> all = new ArrayList<>();
@wall all.add(new Rectangle(X, Y, W, H));
@frame p.translate(DX, DY); for (Rectangle w : all) pushOut(p, w);
@x p.x
@y p.y
