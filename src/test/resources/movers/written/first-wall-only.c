struct Box { float x, y, w, h; };
struct Box player;
struct Box walls[32];
int numWalls;

void update(float vx, float vy) {
    player.x += vx;
    player.y += vy;
    for (int i = 0; i < numWalls; ++i) {
        struct Box w = walls[i];
        float left = player.x + player.w - w.x, right = w.x + w.w - player.x;
        float top = player.y + player.h - w.y, bottom = w.y + w.h - player.y;
        float least = fminf(fminf(left, right), fminf(top, bottom));
        if (least <= 0) continue;
        if (least == left) player.x -= left;
        else if (least == right) player.x += right;
        else if (least == top) player.y -= top;
        else player.y += bottom;
        break;
    }
}
@expect inside
@start player = (struct Box) {X, Y, W, H}; numWalls = 0;
@wall walls[numWalls++] = (struct Box) {X, Y, W, H};
@frame update(DX, DY);
@x player.x
@y player.y
