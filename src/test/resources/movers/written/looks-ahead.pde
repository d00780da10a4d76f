class Block {
  float x, y, w, h;
}

boolean isFree(float nx, float ny, Block player, ArrayList<Block> blocks) {
  for (Block b : blocks) {
    if (nx + player.w > b.x && nx < b.x + b.w && ny + player.h > b.y && ny < b.y + b.h) return false;
  }
  return true;
}

void movePlayer(Block player, float speedX, float speedY, ArrayList<Block> blocks) {
  if (isFree(player.x + speedX, player.y, player, blocks)) player.x += speedX;
  if (isFree(player.x, player.y + speedY, player, blocks)) player.y += speedY;
}
@expect passed
@start Block p = new Block(); p.x = X; p.y = Y; p.w = W; p.h = H; ArrayList<Block> all = new ArrayList<>();
@wall Block b = new Block(); b.x = X; b.y = Y; b.w = W; b.h = H; all.add(b);
@frame movePlayer(p, DX, DY, all);
@x p.x
@y p.y
