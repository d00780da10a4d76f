class Box {
  constructor(x, y, width, height) {
    this.position = { x, y };
    this.width = width;
    this.height = height;
  }
  get left() { return this.position.x; }
  get right() { return this.position.x + this.width; }
  get top() { return this.position.y; }
  get bottom() { return this.position.y + this.height; }
}

class Hero extends Box {
  hits(other) {
    return this.right >= other.left && this.left <= other.right && this.bottom >= other.top && this.top <= other.bottom;
  }
  update(platforms) {
    this.position.x += this.velocity.x;
    for (let i = 0; i < platforms.length; i++) {
      const p = platforms[i];
      if (!this.hits(p)) continue;
      if (this.velocity.x > 0) { this.position.x = p.left - this.width - 0.01; break; }
      if (this.velocity.x < 0) { this.position.x = p.right + 0.01; break; }
    }
    this.position.y += this.velocity.y;
    platforms.forEach((p) => {
      if (this.hits(p)) {
        if (this.velocity.y > 0) this.position.y = p.top - this.height - 0.01;
        else if (this.velocity.y < 0) this.position.y = p.bottom + 0.01;
        this.velocity.y = 0;
      }
    });
  }
}
@expect passed
@start let hero = new Hero(X, Y, W, H), all = [];
@wall all.push(new Box(X, Y, W, H));
@frame hero.velocity = {x: DX, y: DY}; hero.update(all);
@x hero.position.x
@y hero.position.y
