require("rules")
require("minds")

require("things.corpses")
require("things.items")
require("dungeon")

require("play.adventurer")
require("play.commands")
require("play.panels")
require("play.shop")

define.game("base", {
  title = "The Warlord's Deep",
  player = "adventurer",
  start = "dungeon",
  bot = require("play.bot"),
  scenario_legend = {
    ["#"] = "wall",
    ["."] = "floor",
    ["+"] = "door",
    ["'"] = "open_door",
    ["<"] = "stairs_up",
    [">"] = "stairs_down",
  },
})

on("start", function()
  message("Somewhere below, the Warlord musters his host. Find him, and end it.", "#ffc86e")
end)

on("death", function(event)
  if event.victim:is("warlord") then
    message("The Warlord falls, and his host scatters into the dark.", "#ffc86e")
    world.player:win()
  end
end)
