class Wall { double x, y, w, h; }

class Ball {
    double x, y, w, h, velX, velY;

    void update(Wall[] walls) {
        x += velX;
        y += velY;
        for (Wall b : walls) {
            boolean hit = x < b.x + b.w && x + w > b.x && y < b.y + b.h && y + h > b.y;
            if (hit) {
                velX = 0;
                velY = 0;
                System.out.println("hit");
            }
        }
    }
}
@expect through
@start Ball p = new Ball(); p.x = X; p.y = Y; p.w = W; p.h = H; List<Wall> all = new ArrayList<>();
@wall Wall b = new Wall(); b.x = X; b.y = Y; b.w = W; b.h = H; all.add(b);
@frame p.velX = DX; p.velY = DY; p.update(all.toArray(new Wall[0]));
@x p.x
@y p.y
