struct Box { float x, y, w, h; };

void update(struct Box *player, float vx, float vy, struct Box walls[], int numWalls) {
    player->x += vx;
    player->y += vy;
    for (int i = 0; i < numWalls; ++i) {
        struct Box w = walls[i];
        float left = player->x + player->w - w.x, right = w.x + w.w - player->x;
        float top = player->y + player->h - w.y, bottom = w.y + w.h - player->y;
        float least = fminf(fminf(left, right), fminf(top, bottom));
        if (least <= 0) continue;
        if (least == left) player->x -= left;
        else if (least == right) player->x += right;
        else if (least == top) player->y -= top;
        else player->y += bottom;
        break;
    }
}
@expect inside
@start struct Box player = {X, Y, W, H}, walls[2]; int numWalls = 0;
@wall walls[numWalls++] = (struct Box) {X, Y, W, H};
@frame update(&player, DX, DY, walls, numWalls);
@x player.x
@y player.y
