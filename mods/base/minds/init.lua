require("minds.habits")
require("minds.morale")
require("minds.greed")
require("minds.teleports")
require("minds.spells")
require("minds.breaking")
require("minds.hunting")
require("minds.duty")

-- The first that acts decides. Most need a flag or a field, and cost nothing without it. Insert your own between them.
declare.defaults("monster", {
  behaviours = {
    "fidget",
    "talk",
    "regenerate",
    "pick_fight",
    "escape",
    "panic",
    "flee",
    "cower",
    "snipe",
    "use_loot",
    "loot",
    "breed",
    "blink",
    "banish",
    "pull",
    "cast",
    "keep_distance",
    "shoot",
    "melee",
    "hide",
    "tunnel",
    "hunt",
    "roam",
  },
})
