local empires = require("rules.empires")
local fleets = require("rules.fleets")
local space = require("rules.space")
local words = require("screens.words")

---@param ship void.Object
---@return string
local function whereabouts(ship)
  return (ship.point and "at " .. ship.point.name .. ", " or "") .. words.doing(ship)
end

---@param fleet void.Fleet
---@return table
local function card(fleet)
  local ships, id, fight = {}, { fleet.id }, fleet.fight
  for index, ship in ipairs(fleet.members) do
    ships[index] = { ship.name, math.max(0, math.floor(ship.health)), whereabouts(ship) }
  end
  local doing = fight
    and fight.strategy.valid
    and ("Fighting %d, %s."):format(#fight.attackees, fight.strategy.name:lower())
  return words.group("column", {
    words.heading(("Fleet %d, %s"):format(fleet.id, space.bound_for(fleet.members[1]).name)),
    words.group("row", {
      words.button("Move", "fleet_move", id),
      words.button("Attack", "fleet_attack", id),
      words.button("Defend", "fleet_defend", id),
      words.button("Disband", "disband", id),
      doing or nil,
    }),
    { type = "table", columns = { "Ship", "Hull", "Doing" }, rows = ships },
  })
end

define.panel("fleets", {
  title = "Fleets",
  place = "screen",
  draw = function(player)
    local empire, widgets, loose, buttons, counts = empires.of(player), {}, {}, {}, {}
    for index, fleet in ipairs(fleets.of(empire)) do
      widgets[index] = card(fleet)
    end
    widgets[1] = widgets[1]
      or words.aside("A fleet moves and attacks as one, and shares out its targets by a strategy.")
    for index, ship in ipairs(fleets.loose(empire)) do
      loose[index] = { text = ship.name, detail = whereabouts(ship), command = "join_fleet", answers = { ship.id } }
      if ship.point then counts[ship.point] = (counts[ship.point] or 0) + 1 end
    end
    for point, count in pairs(counts) do
      local label = ("Form a fleet of the %d at %s"):format(count, point.name)
      buttons[#buttons + 1] = words.button(label, "form_fleet", { point.id })
    end
    widgets[#widgets + 1] = words.heading("Warships in no fleet")
    widgets[#widgets + 1] = words.group("row", buttons)
    widgets[#widgets + 1] = { type = "list", items = loose, empty = "None. A shipyard builds frigates." }
    return widgets
  end,
})

define.command("show_fleets", { label = "Fleets", keys = { "f" }, opens = "fleets" })
