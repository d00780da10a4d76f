type Box = { x: number; y: number; width: number; height: number };

class Player {
  speedX = 0;
  speedY = 0;
  constructor(public x: number, public y: number, public width: number, public height: number) {}

  private collides(o: Box): boolean {
    return !(this.x + this.width <= o.x || o.x + o.width <= this.x || this.y + this.height <= o.y || o.y + o.height <= this.y);
  }

  move(obstacles: Box[]): void {
    for (const o of obstacles) {
      if (this.collides(o)) return;
    }
    this.x += this.speedX;
    this.y += this.speedY;
  }
}
@expect stuck
@start let p = new Player(X, Y, W, H), all = [];
@wall all.push({x: X, y: Y, width: W, height: H});
@frame p.speedX = DX; p.speedY = DY; p.move(all);
@x p.x
@y p.y
