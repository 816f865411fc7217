require("rules")
require("minds")
require("specials")
require("things")
require("dungeon")
require("play")
require("icons")
require("sounds")

define.game("base", {
  title = "The Last Light",
  description = "Win three seals, go down into the Abyss, and stop what is putting out the lights.",
  player = "adventurer",
  start = "town",
  choices = {
    { id = "race", label = "Race", kind = "race" },
    { id = "class", label = "Class", kind = "player_class" },
  },
  bot = require("bot"),
  outfit = require("play.outfit"),
  scenario_legend = {
    ["#"] = "wall",
    ["."] = "floor",
    ["+"] = "door",
    ["'"] = "open_door",
    ["<"] = "stairs_up",
    [">"] = "stairs_down",
  },
})
