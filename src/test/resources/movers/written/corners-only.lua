function solid(px, py)
  for _, w in pairs(walls) do
    if px > w.x and px < w.x + w.width and py > w.y and py < w.y + w.height then return true end
  end
  return false
end

function blocked(x, y)
  return solid(x, y) or solid(x + player.width, y) or solid(x, y + player.height) or solid(x + player.width, y + player.height)
end

function move(dx, dy)
  if not blocked(player.x + dx, player.y) then player.x = player.x + dx end
  if not blocked(player.x, player.y + dy) then player.y = player.y + dy end
end
@expect through
@start player = {x = X, y = Y, width = W, height = H}; walls = {}
@wall table.insert(walls, {x = X, y = Y, width = W, height = H})
@frame move(DX, DY)
@x player.x
@y player.y
