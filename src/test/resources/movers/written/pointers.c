typedef struct { int x, y, w, h; } Rect;

static bool overlap(const Rect *a, const Rect *b) {
    return a->x < b->x + b->w && b->x < a->x + a->w && a->y < b->y + b->h && b->y < a->y + a->h;
}

void move_player(Rect *p, int dx, int dy, const Rect walls[], int count) {
    p->x += dx;
    for (int i = 0; i < count; i++)
        if (overlap(p, &walls[i])) p->x = dx > 0 ? walls[i].x - p->w : walls[i].x + walls[i].w;
    p->y += dy;
    for (int i = 0; i < count; i++)
        if (overlap(p, &walls[i])) p->y = dy > 0 ? walls[i].y - p->h : walls[i].y + walls[i].h;
}
@expect passed
@start Rect p = {X, Y, W, H}, all[2]; int n = 0;
@wall all[n++] = (Rect) {X, Y, W, H};
@frame move_player(&p, DX, DY, all, n);
@x p.x
@y p.y
