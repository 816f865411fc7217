local combat = require("rules.combat")
local empires = require("rules.empires")
local news = require("rules.news")
local ui = require("screens.ui")
local victory = require("rules.victory")

define.panel("summary", {
  draw = function(player)
    local empire = empires.of(player)
    local worlds, idle = #empires.having(empire, "world"), #empires.idle(empire)
    local widgets = {
      ui.heading(player.name),
      world.choices.victory == "none" and news.counted(worlds, "world") or {
        type = "bar",
        label = "Worlds to win",
        value = worlds,
        max = victory.worlds_needed(),
        colour = player.colour,
      },
    }
    for index, beacon in pairs(state.beacons) do
      local ground = beacon.parent or beacon
      local text = ("%s is building the Beacon on %s."):format(state.empires[index].player.name, ground.name)
      widgets[#widgets + 1] = { type = "text", text = text, colour = ui.ALARM }
    end
    local trouble = combat.trouble(empire)
    local buttons = { trouble and ui.button("Attacked at " .. trouble.name .. ": show", "view", { trouble.id }) }
    if idle > 0 then buttons[#buttons + 1] = ui.button(idle .. " idle: show next", "next_idle", {}) end
    widgets[#widgets + 1] = ui.group("row", buttons)
    return widgets
  end,
})

define.panel("welcome", {
  title = "Void",
  place = "start",
  draw = function()
    return {
      "You have one world, a few buildings and two ships. Win by holding over half of all the worlds, or by researching your way to the Beacon and building it.",
      "Choose a star on the map to see what orbits it, and an object there to give it orders. Orders are carried out as time passes, and go on until they are done.",
      "The guide always has a next step for you.",
    }
  end,
})
