interface Rect { x: number; y: number; w: number; h: number }

function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.w && a.x + a.w > b.x && a.y < b.y + b.h && a.y + a.h > b.y;
}

function tryMove(player: Rect, dx: number, dy: number, walls: Rect[]): Rect {
  let next: Rect = { ...player, x: player.x + dx };
  if (walls.some((wall) => overlaps(next, wall))) next = { ...player };
  const down: Rect = { ...next, y: next.y + dy };
  return walls.some((wall) => overlaps(down, wall)) ? next : down;
}
@expect passed
@start let p = {x: X, y: Y, w: W, h: H}, all = [];
@wall all.push({x: X, y: Y, w: W, h: H});
@frame p = tryMove(p, DX, DY, all);
@x p.x
@y p.y
