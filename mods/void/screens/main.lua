local empires = require("rules.empires")
local news = require("rules.news")
local object_panel = require("screens.object")
local objects = require("rules.objects")
local sight = require("rules.sight")
local space = require("rules.space")
local star_map = require("screens.map")
local travel = require("rules.travel")
local ui = require("screens.ui")
local words = require("screens.words")

local LEGEND = "★ yours · ✶ another's · ☆ free · ? unvisited · § wormhole · ⚔ foes · ▴ your ships"

--- The rows of what an empire knows of a tree. What hangs from something unknown moves up a level.
---@param empire void.Empire
---@param object void.Object
---@param rows table[]
---@return table[]
local function branch(empire, object, rows)
  local under = rows
  if sight.knows(empire, object) then
    local row = words.row(empire, object)
    under = object.children[1] and {}
    rows[#rows + 1], row.children = row, under
  end
  for _, child in ipairs(object.children) do
    branch(empire, child, under)
  end
  return rows
end

--- Buttons that send the selected ship, or its fleet, to the star that is being looked at.
---@param empire void.Empire
---@param point void.Point
---@return table?
local function send_here(empire, point)
  local ship = empire.selected
  if not (ship and ship.owner == empire.index and ship.systems.drive) or objects.is_shelved(ship) then return end
  if space.bound_for(ship) == point then return end
  local ticks, why = travel.ticks(ship, point, "drive")
  local label = ("Send %s here%s"):format(ship.name, ticks and ", " .. news.counted(ticks, "turn") or "")
  local fleet = ship.fleet
  return ui.group("row", {
    ui.button(label, "voyage", { ship.id, point.id }, objects.why_idle(ship) or why),
    fleet and ui.button(("Send fleet %d here"):format(fleet.id), "fleet_voyage", { fleet.id, point.id }),
  })
end

---@param empire void.Empire
---@return table[]
local function orbits(empire)
  local point, travelling = assert(empire.viewing), {}
  local widgets = { ui.heading(point.name) }
  widgets[#widgets + 1] = send_here(empire, point)
  widgets[#widgets + 1] = {
    type = "tree",
    items = point.root and branch(empire, point.root, {}) or {},
    empty = "You have not been there. Send a ship to see what orbits it.",
  }
  for _, ship in ipairs(empire.objects) do
    if ship.trip then branch(empire, ship, travelling) end
  end
  if travelling[1] then
    widgets[#widgets + 1] = ui.heading("Under way")
    widgets[#widgets + 1] = { type = "tree", items = travelling }
  end
  return widgets
end

define.panel("main", {
  place = "main",
  draw = function(player)
    local empire = empires.of(player)
    return {
      ui.group("row", {
        ui.group("column", { ui.heading("Galaxy"), star_map(empire), ui.aside(LEGEND) }),
        ui.group("column", orbits(empire)),
        ui.group("column", object_panel(empire)),
      }),
    }
  end,
})

define.panel("orders", {
  title = "Orders",
  place = "screen",
  draw = function(player)
    return object_panel(empires.of(player))
  end,
})
