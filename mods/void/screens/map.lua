local combat = require("rules.combat")
local news = require("rules.news")
local objects = require("rules.objects")
local sight = require("rules.sight")
local space = require("rules.space")
local travel = require("rules.travel")
local ui = require("screens.ui")

local STARLIGHT, WORMHOLE = "#e8dcc0", "#cba0dc"

---@param empire void.Empire
---@param point void.Point
---@return table
local function star(empire, point)
  local index, owner, free, ships, foes = empire.index, nil, 0, 0, 0
  for _, object in ipairs(sight.known(empire, point)) do
    if object.systems.drive then
      if object.owner == index then
        ships = ships + 1
      elseif object.health > 0 and combat.is_foe(index, object) then
        foes = foes + 1
      end
    elseif empire.charted[object.id] and object.class.role == "world" then
      local holder = sight.owner(empire, object)
      owner, free = owner ~= index and holder or owner, free + (holder and 0 or 1)
    end
  end
  local holder, notes = state.empires[owner], {}
  notes[#notes + 1] = holder and (holder == empire and "yours" or holder.player.name:match("^%S+ (%S+)")) or nil
  notes[#notes + 1] = free > 0 and free .. " free" or nil

  notes[#notes + 1] = foes > 0 and news.counted(foes, "foe") or nil
  local is_visited = empire.points[point.id] == "visited" and point.root and point.root.class.valid
  return {
    x = point.x,
    y = point.y,
    text = point.name .. (ships > 0 and " ▴" or ""),
    glyph = not is_visited and "?"
      or foes > 0 and "⚔"
      or holder and (holder == empire and "★" or "✶")
      or point.root.class.glyph:gsub("★", "☆"),
    colour = holder and holder.player.colour or is_visited and STARLIGHT or ui.FAINT,
    detail = notes[1] and table.concat(notes, ", "),
    command = "view",
    answers = { point.id },
    selected = point == empire.viewing,
  }
end

---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@param colour string
---@return table
local function line(from, to, colour)
  return { from = { x = from.x, y = from.y }, to = { x = to.x, y = to.y }, colour = colour }
end

--- The star map: the points that an empire knows, its ships between them, and the strangers that it was warned of.
---@param empire void.Empire
---@return table
return function(empire)
  local points, lines, selected = {}, {}, empire.selected
  for _, point in ipairs(state.points) do
    local convoys = {}
    for _, trip in ipairs(point.inbound) do
      local is_own = trip.owner == empire.index
      local key = (is_own or trip.noticed[empire.index]) and ("%d %d %s"):format(trip.from.id, trip.left, is_own)
      if key and not convoys[key] then
        local at, colour = travel.position(trip), is_own and empire.player.colour or ui.ALARM
        convoys[key] = true
        lines[#lines + 1] = line(at, point, colour)
        points[#points + 1] = { x = at.x, y = at.y, text = "", glyph = is_own and "▴" or "!", colour = colour }
      end
    end
    if empire.points[point.id] then
      local spot, beyond = star(empire, point), point.root and space.far_end(point.root)
      points[#points + 1] = spot
      if selected and selected.point == point and selected.owner == empire.index and selected.systems.scanner then
        spot.ring = selected.class.valid and objects.power(selected, "scanner") or nil
      end
      if beyond and empire.charted[point.root.id] and empire.charted[beyond.id] and point.id < beyond.point.id then
        lines[#lines + 1] = line(point, beyond.point, WORMHOLE)
      end
    end
  end
  return { type = "plot", label = "Star map", points = points, lines = lines }
end
