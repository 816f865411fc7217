local empires = require("rules.empires")
local fleets = require("rules.fleets")
local space = require("rules.space")
local ui = require("screens.ui")
local words = require("screens.words")

---@param ship void.Object
---@return string
local function whereabouts(ship)
  return (ship.point and "at " .. ship.point.name .. ", " or "") .. words.doing(ship)
end

---@param fleet void.Fleet
---@return table
local function card(fleet)
  local ships, id, fight = {}, { fleet.id }, fleets.fight(fleet)
  for index, ship in ipairs(fleet.members) do
    ships[index] = { ship.name, math.max(0, math.floor(ship.health)), whereabouts(ship) }
  end
  local doing = fight
    and fight.strategy.valid
    and ("Fighting %d, %s."):format(#fight.attackees, fight.strategy.name:lower())
  return ui.group("column", {
    ui.heading(("Fleet %d, %s"):format(fleet.id, space.bound_for(fleet.members[1]).name)),
    ui.group("row", {
      ui.button("Move to", "fleet_move", id),
      ui.button("Travel", "fleet_voyage", id),
      ui.button("Attack", "fleet_attack", id),
      ui.button("Defend", "fleet_defend", id),
      ui.button("Disband", "disband", id),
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
    widgets[1] = widgets[1] or ui.aside("A fleet moves and attacks as one, and shares out its targets by a strategy.")
    for index, ship in ipairs(fleets.loose(empire)) do
      loose[index] = { text = ship.name, detail = whereabouts(ship), command = "join_fleet", answers = { ship.id } }
      if ship.point then counts[ship.point] = (counts[ship.point] or 0) + 1 end
    end
    for point, count in pairs(counts) do
      local label = ("Form a fleet of the %d at %s"):format(count, point.name)
      buttons[#buttons + 1] = ui.button(label, "form_fleet", { point.id })
    end
    widgets[#widgets + 1] = ui.heading("Warships in no fleet")
    widgets[#widgets + 1] = ui.group("row", buttons)
    widgets[#widgets + 1] = { type = "list", items = loose, empty = "None. A shipyard builds frigates." }
    return widgets
  end,
})

define.command("show_fleets", { label = "Fleets", keys = { "f" }, opens = "fleets" })
