class Block {
  float x, y, w, h;
}

float playerX, playerY, playerW, playerH;
float speedX, speedY;
ArrayList<Block> blocks = new ArrayList<Block>();

boolean isFree(float nx, float ny) {
  for (Block b : blocks) {
    if (nx + playerW > b.x && nx < b.x + b.w && ny + playerH > b.y && ny < b.y + b.h) return false;
  }
  return true;
}

void movePlayer() {
  if (isFree(playerX + speedX, playerY)) playerX += speedX;
  if (isFree(playerX, playerY + speedY)) playerY += speedY;
}
@expect passed
@start playerX = X; playerY = Y; playerW = W; playerH = H; blocks.clear();
@wall Block b = new Block(); b.x = X; b.y = Y; b.w = W; b.h = H; blocks.add(b);
@frame speedX = DX; speedY = DY; movePlayer();
@x playerX
@y playerY
