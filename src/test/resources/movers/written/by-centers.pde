class Thing {
  PVector pos, vel;
  float w, h;

  void move(ArrayList<Thing> walls) {
    pos.add(vel);
    for (Thing t : walls) {
      float cx = (pos.x + w/2) - (t.pos.x + t.w/2);
      float cy = (pos.y + h/2) - (t.pos.y + t.h/2);
      if (abs(cx) < (w + t.w)/2 && abs(cy) < (h + t.h)/2) {
        if (abs(cx) > abs(cy)) {
          pos.x = cx < 0 ? t.pos.x - w : t.pos.x + t.w;
        } else {
          pos.y = cy < 0 ? t.pos.y - h : t.pos.y + t.h;
        }
      }
    }
  }
}
@expect jump
@start Thing p = new Thing(); p.pos = new PVector(X, Y); p.w = W; p.h = H; ArrayList<Thing> all = new ArrayList<>();
@wall Thing t = new Thing(); t.pos = new PVector(X, Y); t.w = W; t.h = H; all.add(t);
@frame p.vel = new PVector(DX, DY); p.move(all);
@x p.pos.x
@y p.pos.y
