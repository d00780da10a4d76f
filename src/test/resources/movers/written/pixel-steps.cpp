#include <vector>
#include <cstdlib>

struct Box { int x, y, w, h; };

class Actor {
public:
    Box box;

    void move(int dx, int dy, const std::vector<Box>& solids) {
        int sx = dx > 0 ? 1 : -1;
        for (int n = std::abs(dx); n > 0 && !blocked(box.x + sx, box.y, solids); --n) box.x += sx;
        int sy = dy > 0 ? 1 : -1;
        for (int n = std::abs(dy); n > 0 && !blocked(box.x, box.y + sy, solids); --n) box.y += sy;
    }

private:
    bool blocked(int x, int y, const std::vector<Box>& solids) const {
        for (const auto& s : solids)
            if (x < s.x + s.w && x + box.w > s.x && y < s.y + s.h && y + box.h > s.y) return true;
        return false;
    }
};
@expect passed
@start Actor p; p.box = {X, Y, W, H}; std::vector<Box> all;
@wall all.push_back({X, Y, W, H});
@frame p.move(DX, DY, all);
@x p.box.x
@y p.box.y
