const player = { x: 0, y: 0, w: 20, h: 20, vx: 0, vy: 0 };
let blocks = [];

const touching = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

function movePlayer(player, blocks) {
  player.x += player.vx;
  while (blocks.some(b => touching(player, b))) {
    player.x -= Math.sign(player.vx);
  }
  player.y += player.vy;
  while (blocks.some(b => touching(player, b))) {
    player.y -= Math.sign(player.vy);
  }
}
@expect passed
@start Object.assign(player, {x: X, y: Y, w: W, h: H}); blocks = [];
@wall blocks.push({x: X, y: Y, w: W, h: H});
@frame player.vx = DX; player.vy = DY; movePlayer(player, blocks);
@x player.x
@y player.y
