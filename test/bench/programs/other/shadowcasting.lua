-- Recursive shadowcasting from many torches, summed into a light map.
local WIDTH, HEIGHT, RADIUS = 64, 40, 9
local OCTANTS = {
  { 1, 0, 0, 1 },
  { 0, 1, 1, 0 },
  { 0, -1, 1, 0 },
  { -1, 0, 0, 1 },
  { -1, 0, 0, -1 },
  { 0, -1, -1, 0 },
  { 0, 1, -1, 0 },
  { 1, 0, 0, -1 },
}
local Map = {}
Map.__index = Map
function Map.new()
  local tiles = {}
  for x = 1, WIDTH do
    tiles[x] = {}
    for y = 1, HEIGHT do
      tiles[x][y] = { opaque = (x * x * 7 + y * 13 + x * y) % 17 == 0, light = 0 }
    end
  end
  return setmetatable({ tiles = tiles }, Map)
end
function Map:get(x, y)
  return self.tiles[x] and self.tiles[x][y]
end
function Map:blocks(x, y)
  local tile = self:get(x, y)
  return not tile or tile.opaque
end
local function cast(map, cx, cy, row, first, last, xx, xy, yx, yy, reveal)
  if first < last then return end
  local resume_at = first
  for distance = row, RADIUS do
    local blocked, dy = false, -distance
    for dx = -distance, 0 do
      local x, y = cx + dx * xx + dy * xy, cy + dx * yx + dy * yy
      local left, right = (dx - 0.5) / (dy + 0.5), (dx + 0.5) / (dy - 0.5)
      if last > left then break end
      if first >= right then
        if dx * dx + dy * dy <= RADIUS ^ 2 then reveal(x, y, math.sqrt(dx * dx + dy * dy)) end
        if blocked then
          if map:blocks(x, y) then
            resume_at = right
          else
            blocked, first = false, resume_at
          end
        elseif map:blocks(x, y) and distance < RADIUS then
          blocked = true
          cast(map, cx, cy, distance + 1, first, left, xx, xy, yx, yy, reveal)
          resume_at = right
        end
      end
    end
    if blocked then break end
  end
end
return function()
  local map, sum = Map.new(), 0
  local function reveal(x, y, distance)
    local tile = map:get(x, y)
    if tile then tile.light = tile.light + 1 - distance / RADIUS end
  end
  for torch = 1, 180 do
    local x, y = torch * 37 % WIDTH + 1, torch * 23 % HEIGHT + 1
    for _, octant in ipairs(OCTANTS) do
      local xx, xy, yx, yy = table.unpack(octant)
      cast(map, x, y, 1, 1.0, 0.0, xx, xy, yx, yy, reveal)
    end
  end
  for x, column in ipairs(map.tiles) do
    for y, tile in ipairs(column) do
      sum = (sum + math.floor(tile.light * 100) * (x + y)) % 1000003
    end
  end
  return sum
end
