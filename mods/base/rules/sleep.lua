-- The player looks for sleepers, and not the other way round, so a level full of them costs nothing.

local SLEEPERS = { kind = "monster", asleep = true }

on("turn", function()
  for _, sleeper in ipairs(world.player:around(SLEEPERS)) do
    if math.random(320) > sleeper.alertness then
      sleeper.asleep = false
      sleeper:narrate("{The} wakes.", { colour = "#9a9082" })
    end
  end
end)
