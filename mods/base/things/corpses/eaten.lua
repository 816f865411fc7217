-- Corpse effects on whoever eats it.

local colours = require("rules.colours")
local offspring = require("rules.offspring")
local taste = require("things.corpses.taste")
local teleport = require("rules.teleport")

define.corpse_effect("boost", {
  params = {
    status = { type = "id", kind = "status", doc = "What the eater gains, in place of what `nature` would give." },
    turns = { type = "integer", default = 40, min = 1, max = 1000, doc = "For how long." },
  },
  on_eat = function(_, eater, params)
    taste(eater, params.status, params.turns)
  end,
})

define.corpse_effect("price", {
  params = {
    status = { type = "id", kind = "status", default = "sick", doc = "What the eater suffers." },
    turns = { type = "integer", default = 15, min = 1, max = 1000, doc = "For how long." },
    chance = { type = "number", default = 1, min = 0, max = 1, doc = "How often." },
  },
  on_eat = function(_, eater, params)
    if math.random() < params.chance then taste(eater, params.status, params.turns) end
  end,
})

define.corpse_effect("venom", {
  on_eat = function(_, eater)
    eater:add_status("poisoned", 8)
  end,
})

define.corpse_effect("hearty", {
  params = { share = { type = "number", default = 0.25, min = 0, max = 1, doc = "Of the eater's full health." } },
  on_eat = function(_, eater, params)
    eater:heal(eater.max_hp * params.share)
    eater:narrate("{The} {looks|feel} the better for it.", { colour = colours.notable })
  end,
})

define.corpse_effect("cleansing", {
  on_eat = function(_, eater)
    for _, status in ipairs(eater:statuses()) do
      if status.def.harmful then eater:remove_status(status.def.id) end
    end
    eater:narrate("{The} {is|are} purged of every ill.", { colour = colours.notable })
  end,
})

define.corpse_effect("displacing", {
  on_eat = function(_, eater)
    teleport.far(eater)
  end,
})

define.corpse_effect("gilded", {
  params = { amount = { type = "integer", default = 20, min = 1, max = 10000, doc = "The gold inside it." } },
  on_eat = function(corpse, eater, params)
    if offspring.generation(corpse) > 0 then return end
    eater:give("gold", { count = params.amount })
    eater:narrate("{The} {spits|spit} out " .. params.amount .. " gold.", { colour = colours.notable })
  end,
  on_decay = function(corpse, params)
    if offspring.generation(corpse) > 0 then return end
    corpse:give("gold", { count = params.amount }) -- What a corpse holds falls when it is gone.
  end,
})
