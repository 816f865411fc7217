-- Breadth-first distance maps over a level drawn in text, which monsters then walk down.
local Queue = {}
Queue.__index = Queue
function Queue.new()
  return setmetatable({ first = 1, last = 0 }, Queue)
end
function Queue:push(value)
  self.last = self.last + 1
  self[self.last] = value
end
function Queue:pop()
  local value = self[self.first]
  self[self.first], self.first = nil, self.first + 1
  return value
end
function Queue:empty()
  return self.first > self.last
end
local STEPS = { { dx = 0, dy = -1 }, { dx = 1, dy = 0 }, { dx = 0, dy = 1 }, { dx = -1, dy = 0 } }
local ROWS = { ("#"):rep(62) }
for y = 2, 31 do
  ROWS[y] = "#" .. (y % 5 == 0 and "####.#####" or y % 5 == 3 and ".........." or ".......#.."):rep(6) .. "#"
end
ROWS[32] = ROWS[1]
local function parse(rows)
  local level = {}
  for y, row in ipairs(rows) do
    level[y] = {}
    for x = 1, #row do
      level[y][x] = row:sub(x, x) == "#" and "wall" or "floor"
    end
  end
  return level
end
local function distances(level, goal)
  local result, queue = {}, Queue.new()
  for y = 1, #level do
    result[y] = {}
  end
  result[goal.y][goal.x] = 0
  queue:push(goal)
  while not queue:empty() do
    local cell = queue:pop()
    for _, step in ipairs(STEPS) do
      local x, y = cell.x + step.dx, cell.y + step.dy
      if level[y][x] ~= "wall" and result[y][x] == nil then
        result[y][x] = result[cell.y][cell.x] + 1
        queue:push({ x = x, y = y })
      end
    end
  end
  return result
end
return function()
  local level, monsters, sum = parse(ROWS), {}, 0
  for i = 1, 30 do
    monsters[i] = { x = i * 2, y = i % 6 * 5 + 3 }
  end
  for turn = 1, 16 do
    local map = distances(level, { x = turn * 3, y = 18 })
    for _, monster in ipairs(monsters) do
      local best, least = nil, math.huge
      for _, step in ipairs(STEPS) do
        local distance = map[monster.y + step.dy][monster.x + step.dx]
        if distance and distance < least then
          best, least = step, distance
        end
      end
      monster.x, monster.y, sum = monster.x + best.dx, monster.y + best.dy, sum + least
    end
  end
  return sum
end
