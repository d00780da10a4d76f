function sideOf(a, b) {
  const dx = a.x + a.w / 2 - (b.x + b.w / 2);
  const dy = a.y + a.h / 2 - (b.y + b.h / 2);
  const depthX = (a.w + b.w) / 2 - Math.abs(dx);
  const depthY = (a.h + b.h) / 2 - Math.abs(dy);
  if (depthX <= 0 || depthY <= 0) return null;
  if (depthX < depthY) return dx < 0;
  return dy < 0 ? 'top' : 'bottom';
}

function resolve(player, wall) {
  switch (sideOf(player, wall)) {
    case 1:
      player.x = wall.x - player.w;
      break;
    case 0:
      player.x = wall.x + wall.w;
      break;
    case 'top':
      player.y = wall.y - player.h;
      break;
    case 'bottom':
      player.y = wall.y + wall.h;
      break;
    default:
      return;
  }
}
@expect jump
@start let p = {x: X, y: Y, w: W, h: H}, all = [];
@wall all.push({x: X, y: Y, w: W, h: H});
@frame p.x += DX; p.y += DY; all.forEach(w => resolve(p, w));
@x p.x
@y p.y
