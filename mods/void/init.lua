require("kinds")
require("content.resources")
require("content.technologies")
require("content.classes")
require("content.galaxies")
require("content.strategies")
require("content.temperaments")
require("content.sounds")
require("tasks")
require("rules.alliances")
require("commands")
require("minds")
require("screens")

local founding = require("rules.founding")
on("start", founding.begin)

define.game("void", {
  title = "Void",
  description = "Settle the stars against other empires. Hold over half of the worlds, or light the Beacon.",
  player = "empire",
  players = 4,
  computers = 3,
  min_players = 2,
  max_players = 6,
  clock = "simultaneous",
  clocks = {
    "simultaneous_timeout",
    "sequential",
    "sequential_interrupts",
    "real_time",
    "continuous",
    "fast_tick",
    "slow_tick",
    "accumulated",
  },
  choices = {
    { id = "galaxy", label = "Galaxy", kind = "galaxy" },
    {
      id = "victory",
      label = "Victory",
      options = {
        { id = "usual", label = "Dominion or the Beacon" },
        { id = "none", label = "None", description = "Nobody wins, and nobody is put out." },
      },
    },
  },
  tick = require("rules.tick"),
})
