-- Corpse effects on whoever carries it. A status is renewed each turn, so it ends soon after the corpse is dropped.

local colours = require("rules.colours")
local noise = require("noise")
local trail = require("minds.trail")

define.corpse_effect("reek", {
  on_carry = function(corpse, carrier)
    for _, sleeper in ipairs(carrier:around({ asleep = true, within = 4, unseen = true })) do
      sleeper.asleep = false
      sleeper:narrate("{The} smells {other}.", { other = corpse })
      trail.set(sleeper, carrier)
    end
  end,
})

define.corpse_effect("heavy", {
  on_carry = function(_, carrier)
    carrier:add_status("burdened", 2)
  end,
})

define.corpse_effect("talisman", {
  params = { status = { type = "id", kind = "status", default = "warded", doc = "What its carrier has." } },
  on_carry = function(_, carrier, params)
    carrier:add_status(params.status, 2)
  end,
})

define.corpse_effect("plague", {
  on_carry = function(_, carrier)
    if math.random(15) == 1 then carrier:add_status("sick", 20) end
  end,
  on_eat = function(_, eater)
    eater:add_status("sick", 60)
  end,
})

define.corpse_effect("haunted", {
  on_carry = function(corpse, carrier)
    if math.random(15) > 1 then return end
    carrier:narrate("{Other} moans aloud.", { other = corpse, colour = colours.magic })
    carrier:add_status("afraid", 4)
    noise.make(carrier, 8)
  end,
})
