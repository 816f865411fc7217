-- Corpses that burst into gas, which spreads and burns, and a necromancer who gets to them first.

local offspring = require("base:rules.offspring")

-- A layer is a saved number for each cell. The engine spreads it, fades it and draws it.
define.layer("gas", {
  name = "corpse gas",
  colour = "#8fce5a",
  spread = 0.5,
  decay = 0.1,
  dangerous = true,
  on_turn = function(entity)
    if entity.type ~= "undead" then entity:damage(1, { element = "fire", cause = "corpse gas" }) end
  end,
})

-- The timer belongs to the corpse, so eating the corpse in time cancels it.
define.corpse_effect("bloated", {
  on_create = function(corpse)
    corpse:after(3, "burst")
  end,
})

define.timer("burst", {
  run = function(_, owner)
    local corpse = assert(owner)
    corpse:narrate("{The} bursts in a cloud of gas!")
    corpse.location:add_to_layer(corpse, "gas", 20)
    corpse:remove()
  end,
})

-- A corpse can have several effects. These keep the ones that they had.
patch.monster("base:ghoul", { corpse_effects = { add = { "bloated" } } })
patch.monster("base:puffball", { corpse_effects = { add = { "bloated" } } })

-- An event of our own lets other mods react: on("miasma:raised", ...).
define.event("raised", { doc = "A corpse has got up.", fields = { risen = { type = "handle" } } })

define.action("raise", {
  params = { corpse = { type = "handle" } },
  perform = function(actor, params)
    local corpse = params.corpse
    -- A corpse knows what it was. Unlike `level:spawn`, this keeps the risen from being farmed.
    local risen = offspring.spawn(actor, corpse.was, { type = "undead" }, corpse)
    corpse:remove()
    if risen then emit("raised", { risen = risen }) end
  end,
})

on("raised", function(event)
  event.risen:narrate("{The} gets up again!")
  event.risen.data.risen = true
end)

-- What has risen once leaves nothing to raise.
on("death", function(event)
  if event.victim.data.risen then event.corpse = nil end
end)

define.behaviour("raise", {
  think = function(self)
    local corpse = self:nearest({ kind = "corpse" })
    if corpse and corpse.was and offspring.can_spawn(self) then return act.perform("raise", { corpse = corpse }) end
  end,
})

define.monster("bone_caller", {
  extends = "base:hedge_witch",
  name = "Bone Caller",
  plural = "Bone Callers",
  description = "A necromancer who died young, and did not let it stop her.",
  colour = "#8fce5a",
  type = "undead",
  behaviours = { insert = { "raise" } },
})
