class Player {
    int x, y, width, height;
    int xSpeed, ySpeed;

    Rectangle getBounds() {
        return new Rectangle(x, y, width, height);
    }

    void tick(List<Rectangle> walls) {
        x += xSpeed;
        for (Rectangle wall : walls) {
            if (getBounds().intersects(wall)) {
                x = xSpeed > 0 ? wall.x - width : wall.x + wall.width;
            }
        }
        y += ySpeed;
        for (Rectangle wall : walls) {
            if (getBounds().intersects(wall)) {
                y = ySpeed > 0 ? wall.y - height : wall.y + wall.height;
            }
        }
    }
}
@expect passed
@start Player p = new Player(); p.x = X; p.y = Y; p.width = W; p.height = H; List<Rectangle> all = new ArrayList<>();
@wall all.add(new Rectangle(X, Y, W, H));
@frame p.xSpeed = DX; p.ySpeed = DY; p.tick(all);
@x p.x
@y p.y
