function solid(px, py, walls)
  for _, w in pairs(walls) do
    if px > w.x and px < w.x + w.width and py > w.y and py < w.y + w.height then return true end
  end
  return false
end

function blocked(x, y, player, walls)
  return solid(x, y, walls) or solid(x + player.width, y, walls) or solid(x, y + player.height, walls) or solid(x + player.width, y + player.height, walls)
end

function move(player, dx, dy, walls)
  if not blocked(player.x + dx, player.y, player, walls) then player.x = player.x + dx end
  if not blocked(player.x, player.y + dy, player, walls) then player.y = player.y + dy end
end
@expect through
@start player = {x = X, y = Y, width = W, height = H}; walls = {}
@wall table.insert(walls, {x = X, y = Y, width = W, height = H})
@frame move(player, DX, DY, walls)
@x player.x
@y player.y
