static void move(Rectangle player, int dx, int dy, ArrayList<Rectangle> walls) {
    int oldX = player.x;
    int oldY = player.y;
    player.translate(dx, dy);
    for (int i = 0; i < walls.size(); i++) {
        if (player.intersects(walls.get(i))) {
            player.setLocation(oldX, oldY);
        }
    }
}
@expect no-slide
@start Rectangle p = new Rectangle(X, Y, W, H); ArrayList<Rectangle> all = new ArrayList<>();
@wall all.add(new Rectangle(X, Y, W, H));
@frame move(p, DX, DY, all);
@x p.x
@y p.y
