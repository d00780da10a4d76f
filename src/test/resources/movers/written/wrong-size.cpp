#include <vector>

struct Vec2 { float x, y; };
struct Entity { Vec2 pos, size, vel; };

bool hit(const Entity& a, const Entity& b) {
    return a.pos.x < b.pos.x + b.size.x && a.pos.x + a.size.x > b.pos.x
        && a.pos.y < b.pos.y + b.size.y && a.pos.y + a.size.y > b.pos.y;
}

void step(Entity& player, std::vector<Entity>& walls, float dt) {
    player.pos.x += player.vel.x * dt;
    for (Entity& wall : walls) {
        if (!hit(player, wall)) continue;
        if (player.vel.x > 0) player.pos.x = wall.pos.x - player.size.x;
        else player.pos.x = wall.pos.x + wall.size.x;
    }
    player.pos.y += player.vel.y * dt;
    for (Entity& wall : walls) {
        if (!hit(player, wall)) continue;
        if (player.vel.y > 0) player.pos.y = wall.pos.y - player.size.x;
        else player.pos.y = wall.pos.y + wall.size.y;
    }
}
@expect jump
@repair player.size.y
@start Entity p; p.pos.x = X; p.pos.y = Y; p.size.x = W; p.size.y = H; std::vector<Entity> all;
@wall Entity e; e.pos.x = X; e.pos.y = Y; e.size.x = W; e.size.y = H; all.push_back(e);
@frame p.vel.x = DX; p.vel.y = DY; step(p, all, 1);
@x p.pos.x
@y p.pos.y
