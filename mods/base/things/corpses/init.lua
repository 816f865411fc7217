--- What the dead leave, and what it does to those who carry it or eat it. rules/grudge.lua has what their kin think.

local colours = require("rules.colours")

require("things.corpses.nature")
require("things.corpses.eaten")
require("things.corpses.carried")
require("things.corpses.fallen")
require("things.corpses.rising")

define.corpse("corpse", {
  description = "It will not keep. Eating it lends you something of the creature, and its kin hate to see it carried.",
  decays_after = 150,
  corpse_effects = { "nature" },
})

define.corpse("essence", {
  name = "essence of {name}",
  description = "All that is left of a thing with no body. It is already fading.",
  glyph = "*",
  decays_after = 60,
  corpse_effects = { "nature" },
})

--- Damage beyond the killing point ruins a body if it is at least this, and at least the body's full health.
local OVERKILL = 10

on("death", function(event)
  local victim = event.victim
  if event.corpse ~= "base:corpse" then return end
  if victim.bodiless then
    event.corpse = "essence"
  elseif event.element == "fire" and not victim:has_flag("RESIST_FIRE") then
    event.corpse = nil
    victim:narrate("Only ash is left of {the}.", { colour = colours.quiet })
  elseif event.overkill >= math.max(OVERKILL, victim.max_hp) then
    event.corpse = nil
    victim:narrate("Nothing worth the name is left of {the}.", { colour = colours.quiet })
  end
end, { priority = 5 })

on("eat", function(event)
  event.actor:narrate("{The} {eats|eat} {other}.", { other = event.corpse })
end)
