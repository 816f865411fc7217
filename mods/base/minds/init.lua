require("minds.morale")
require("minds.hunting")
require("minds.spells")
require("minds.habits")

-- Most of these need a flag, and cost nothing without it. Insert your own between them.
declare.defaults("monster", {
  behaviours = {
    "fidget",
    "talk",
    "flee",
    "cower",
    "loot",
    "regenerate",
    "cast",
    "keep_distance",
    "shoot",
    "melee",
    "roam",
  },
})
