-- A computer empire's mind is a list of behaviours, as a monster's is. Each gives one order through the same commands
-- as a person, and the list is asked again until all pass. They know only what rules/sight.lua shows them.

require("minds.expansion")
require("minds.economy")
require("minds.diplomacy")
require("minds.war")

define.monster("empire", {
  name = "Empire",
  proper_name = true,
  glyph = "@",
  faction = 0,
  frequency = 0,
  behaviours = {
    "explore",
    "settle",
    "reclaim",
    "run_world",
    "research",
    "mine",
    "build",
    "ally",
    "muster",
    "besiege",
    "campaign",
  },
})
