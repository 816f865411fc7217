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

define.event("raised", { fields = { risen = { type = "handle" } } })
state.raised = 0
on("raised", function(event)
  state.raised = state.raised + 1
  event.risen.data.risen = true
end)

on("death", function(event)
  if event.victim.data.risen then event.corpse = nil end
end)

define.timer("burst", {
  run = function(_, corpse)
    corpse.location:add_to_layer(corpse, "gas", 20)
    corpse:remove()
  end,
})

define.corpse_effect("bloated", {
  on_create = function(corpse)
    corpse:after(3, "burst")
  end,
})

patch.monster("base:ghoul", { corpse_effects = { add = { "bloated" } } })

define.action("raise", {
  params = { corpse = { type = "handle" } },
  perform = function(actor, params)
    local corpse = params.corpse
    local risen = actor.location:spawn(corpse.was, corpse, { type = "undead", asleep = false })
    corpse:remove()
    if risen then emit("raised", { risen = risen }) end
  end,
})

define.behaviour("raise", {
  think = function(self)
    local corpse = self:nearest({ kind = "corpse" })
    if corpse and corpse.was then return act.perform("raise", { corpse = corpse }) end
  end,
})

define.monster("necromancer", {
  extends = "base:hedge_witch",
  name = "Necromancer",
  type = "undead",
  behaviours = { insert = { "raise" } },
})
