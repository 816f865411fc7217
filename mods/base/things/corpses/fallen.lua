-- Corpse effects on those who are near when it falls.

local colours = require("rules.colours")
local combat = require("combat")
local noise = require("noise")

local BESIDE = { kind = "monster", within = 1, unseen = true }

define.corpse_effect("flare", {
  params = {
    element = { type = "string", default = "fire", doc = "The element of its damage." },
    dice = { type = "dice", default = "3", doc = "Its damage to each monster beside it." },
  },
  on_create = function(corpse, params)
    corpse:narrate("{The} bursts!", { colour = colours.harm })
    for _, neighbour in ipairs(corpse:around(BESIDE)) do
      combat.hurt(neighbour, params.dice, { element = params.element, cause = "a bursting corpse" })
    end
  end,
})

define.corpse_effect("spores", {
  params = {
    status = { type = "id", kind = "status", default = "dazed", doc = "What each monster beside it suffers." },
    turns = { type = "integer", default = 5, min = 1, max = 100, doc = "For how long." },
  },
  on_create = function(corpse, params)
    corpse:narrate("{The} puffs out a cloud.", { colour = colours.poison })
    for _, neighbour in ipairs(corpse:around(BESIDE)) do
      combat.afflict(neighbour, params.status, params.turns)
    end
  end,
})

define.corpse_effect("scream", {
  on_create = function(corpse)
    corpse:narrate("{The} lets out one last scream!", { colour = colours.notable })
    noise.make(corpse, 14)
  end,
})
