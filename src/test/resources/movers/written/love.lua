Player = {}
Player.__index = Player

local function overlaps(a, b)
  return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h
end

function Player:update(dt, walls)
  self.x = self.x + self.vx * dt
  for _, wall in ipairs(walls) do
    if overlaps(self, wall) then
      self.x = self.vx > 0 and wall.x - self.w or wall.x + wall.w
    end
  end
  self.y = self.y + self.vy * dt
  for i = 1, #walls do
    local wall = walls[i]
    if overlaps(self, wall) then
      if self.vy > 0 then self.y = wall.y - self.h else self.y = wall.y + wall.h end
      self.vy = 0
    end
  end
end
@expect passed
@start local p, all = setmetatable({x = X, y = Y, w = W, h = H}, Player), {}
@wall table.insert(all, {x = X, y = Y, w = W, h = H})
@frame p.vx = DX; p.vy = DY; p:update(1, all)
@x p.x
@y p.y
