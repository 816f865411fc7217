local empires = require("rules.empires")
local words = require("screens.words")

define.panel("fleets", {
  title = "Fleets",
  place = "screen",
  draw = function(player)
    local empire, widgets, loose = empires.of(player), {}, {}
    for _, fleet in ipairs(state.fleets) do
      if fleet.owner == empire.index and fleet.members[1] then
        local ships, id = {}, { fleet.id }
        for index, ship in ipairs(fleet.members) do
          ships[index] = { text = ship.name, glyph = ship.class.glyph, detail = words.doing(ship) }
        end
        local orders = {
          words.button("Move", "fleet_move", id),
          words.button("Attack", "fleet_attack", id),
          words.button("Disband", "disband", id),
        }
        widgets[#widgets + 1] =
          words.heading("Fleet " .. fleet.id .. (fleet.fight and ", fighting: " .. fleet.fight.strategy.name or ""))
        widgets[#widgets + 1] = { type = "row", widgets = orders }
        widgets[#widgets + 1] = { type = "list", items = ships }
      end
    end
    for _, ship in ipairs(empire.objects) do
      if ship.systems.gun and ship.systems.drive and not (ship.fleet or ship.unfinished) then
        loose[#loose + 1] = {
          text = ship.name,
          glyph = ship.class.glyph,
          detail = words.doing(ship),
          command = "join_fleet",
          answers = { ship.id },
        }
      end
    end
    widgets[#widgets + 1] = words.heading("Warships in no fleet")
    widgets[#widgets + 1] = { type = "list", items = loose, empty = "None. A shipyard builds frigates." }
    return widgets
  end,
})

define.command("show_fleets", { label = "Fleets", keys = { "f" }, opens = "fleets" })
