require("rules.fields")
require("rules.enchantments")
require("rules.attacks")
require("rules.shadows")
require("rules.scrolls")
require("rules.turns")

require("minds")
require("monsters")
require("scrolls")
require("dungeon")

require("play.commands")
require("play.panels")
require("sounds")

define.monster("bearer", {
  name = "Candle Bearer",
  description = "That is you, and that is the only candle.",
  glyph = "@",
  icon = "user",
  colour = "#ffffff",
  frequency = 0,
  faction = 0,
  max_hp = 30,
  melee_power = 8,
  missile_power = 4,
  feels = 8,
  behaviours = {},
})

define.game("candle", {
  title = "Last of the Candle",
  description = "Reach the Gate before your candle burns out. One life, and no going back.",
  player = "bearer",
  start = "dungeon",
  saves = "suspend",
  move = function(_, dx, dy)
    return act.perform("walk", { dx = dx, dy = dy })
  end,
  bot = require("play.bot"),
  scenario_legend = { ["#"] = "wall", ["."] = "floor", ["<"] = "up_stair", [">"] = "down_stair", ["_"] = "gate" },
})
