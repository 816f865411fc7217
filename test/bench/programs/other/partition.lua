-- Dungeons planned as trees of split rectangles, copied for undo, walked and thrown away.
local function deep_copy(value)
  if type(value) ~= "table" then return value end
  local result = {}
  for key, item in pairs(value) do
    result[key] = deep_copy(item)
  end
  return result
end
local function split(x, y, w, h, random)
  local node = { bounds = { x = x, y = y, w = w, h = h } }
  if w >= 12 and w >= h then
    local cut = random(5, w - 5)
    node.left, node.right = split(x, y, cut, h, random), split(x + cut, y, w - cut, h, random)
  elseif h >= 12 then
    local cut = random(5, h - 5)
    node.left, node.right = split(x, y, w, cut, random), split(x, y + cut, w, h - cut, random)
  else
    node.room = { x = x + 1, y = y + 1, w = random(3, w - 2), h = random(3, h - 2), tags = {} }
    if random(1, 4) == 1 then table.insert(node.room.tags, "treasure") end
  end
  return node
end
local function centre(room)
  return room.x + room.w // 2, room.y + room.h // 2
end
local function connect(node, corridors)
  if node.room then return node.room end
  local from, to = connect(node.left, corridors), connect(node.right, corridors)
  local x1, y1 = centre(from)
  local x2, y2 = centre(to)
  corridors[#corridors + 1] = { { x1, y1 }, { x2, y1 }, { x2, y2 } }
  return #from.tags > 0 and to or from
end
local function rooms(tree)
  local function visit(node)
    if node.room then return coroutine.yield(node.room) end
    visit(node.left)
    visit(node.right)
  end
  return coroutine.wrap(function()
    visit(tree)
  end)
end
return function()
  local seed, history, sum = 9, {}, 0
  local function random(low, high)
    seed = (seed * 1103 + 12345) % 1048573
    return low + seed % (high - low + 1)
  end
  for _ = 1, 25 do
    local tree, corridors = split(0, 0, 100, 60, random), {}
    table.insert(history, 1, deep_copy(tree))
    history[6] = nil
    connect(tree, corridors)
    for _, path in ipairs(corridors) do
      sum = sum + math.abs(path[3][1] - path[1][1]) + math.abs(path[3][2] - path[1][2])
    end
    for room in rooms(history[#history]) do
      sum = sum + room.w * room.h + #room.tags
    end
  end
  return sum
end
