function update(player, dx, dy, walls) {
  player.x += dx;
  player.y += dy;
  for (const wall of walls) {
    if (player.x + player.width > wall.x && player.x < wall.x + wall.width &&
        player.y + player.height > wall.y && player.y < wall.y + wall.height) {
      player.y = wall.y - player.height;
      player.onGround = true;
    }
  }
}
@expect jump
@start let p = {x: X, y: Y, width: W, height: H}, all = [];
@wall all.push({x: X, y: Y, width: W, height: H});
@frame update(p, DX, DY, all);
@x p.x
@y p.y
