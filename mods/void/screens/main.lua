local empires = require("rules.empires")
local object_panel = require("screens.object")
local sight = require("rules.sight")
local travel = require("rules.travel")
local words = require("screens.words")

---@param empire void.Empire
---@param point void.Point
---@return table
local function star(empire, point)
  local owner, free, ships = nil, 0, 0
  for _, object in ipairs(sight.known(empire, point)) do
    local holder = sight.owner(empire, object)
    if object.class.role == "world" then
      owner, free = owner ~= empire.index and holder or owner, free + (holder and 0 or 1)
    end
    if object.owner == empire.index and object.systems.drive then ships = ships + 1 end
  end
  local visited, notes = empire.points[point.id] == "visited", {}
  notes[#notes + 1] = owner
      and (owner == empire.index and "yours" or state.empires[owner].player.name:match("^%S+ (%S+)"))
    or nil
  notes[#notes + 1] = free > 0 and free .. " free" or nil
  notes[#notes + 1] = ships > 0 and ships .. "▲" or nil
  return {
    x = point.x,
    y = point.y,
    text = point.name,
    glyph = visited and point.root and point.root.class.glyph or "?",
    colour = owner and state.empires[owner].player.colour or visited and "#e8dcc0" or words.FAINT,
    detail = notes[1] and table.concat(notes, ", "),
    command = "view",
    answers = { point.id },
    selected = point == empire.viewing,
  }
end

---@param empire void.Empire
---@return table
local function star_map(empire)
  local points, lines = {}, {}
  for _, point in ipairs(state.points) do
    if empire.points[point.id] then points[#points + 1] = star(empire, point) end
  end
  for _, ship in ipairs(empire.objects) do
    if ship.trip then
      local at, to, colour = travel.position(ship.trip), ship.trip.to, empire.player.colour
      lines[#lines + 1] = { from = at, to = { x = to.x, y = to.y }, colour = colour }
      points[#points + 1] = { x = at.x, y = at.y, text = "", glyph = ship.class.glyph, colour = colour }
    end
  end
  return { type = "plot", label = "Star map", points = points, lines = lines }
end

--- The rows of what an empire knows of a tree. What hangs from something unknown moves up a level.
---@param empire void.Empire
---@param object void.Object
---@param rows table[]
---@return table[]
local function branch(empire, object, rows)
  local under = rows
  if sight.knows(empire, object) then
    under = {}
    rows[#rows + 1] = words.row(empire, object)
    rows[#rows].children = under
  end
  for _, child in ipairs(object.children) do
    branch(empire, child, under)
  end
  return rows
end

define.panel("main", {
  place = "main",
  draw = function(player)
    local empire = empires.of(player)
    local point, travelling = assert(empire.viewing), {}
    for _, ship in ipairs(empire.objects) do
      if ship.trip then travelling[#travelling + 1] = words.row(empire, ship) end
    end
    local orbits = {
      words.heading(point.name),
      {
        type = "tree",
        items = point.root and branch(empire, point.root, {}) or {},
        empty = "You have not been there.",
      },
      travelling[1] and words.heading("Under way"),
      travelling[1] and { type = "list", items = travelling },
    }
    local columns =
      { star_map(empire), { type = "column", widgets = orbits }, { type = "column", widgets = object_panel(empire) } }
    return { { type = "row", widgets = columns } }
  end,
})
