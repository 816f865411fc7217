-- Players look for sleepers, and not the other way round, so a level full of them costs nothing.

local colours = require("rules.colours")
local trail = require("minds.trail")

local SLEEPERS = { kind = "monster", asleep = true, within = 8, unseen = true }

on("turn", function()
  for _, player in ipairs(world.players) do
    for _, sleeper in ipairs(player:around(SLEEPERS)) do
      local chance = (320 - sleeper.alertness) / 320 * (100 - player.stealth) / 100
      if sleeper:can_see(player) and math.random() < chance then
        sleeper.asleep = false
        sleeper:narrate("{The} wakes.", { colour = colours.quiet })
        trail.set(sleeper, player)
      end
    end
  end
end)
