define.corpse("corpse", { decays_after = 150 })
define.corpse("essence", { name = "essence of {name}", glyph = "*", decays_after = 60 })

define.corpse_effect("boost", {
  params = {
    status = { type = "id", kind = "status", doc = "What the eater gains." },
    turns = { type = "integer", default = 40, min = 1, max = 1000, doc = "For how long." },
  },
  on_eat = function(_, eater, params)
    eater:add_status(params.status, params.turns)
    eater:narrate("{The} {feels|feel} its nature take hold.")
  end,
})

define.corpse_effect("venom", {
  on_eat = function(_, eater)
    eater:add_status("poisoned", 5)
  end,
})

define.corpse_effect("reek", {
  on_carry = function(corpse, carrier)
    for _, sleeper in ipairs(carrier:around({ asleep = true, within = 4, unseen = true })) do
      sleeper.asleep = false
      sleeper:narrate("{The} smells {other}.", { other = corpse })
    end
  end,
})

define.corpse_effect("flare", {
  on_create = function(corpse)
    corpse:narrate("{The} flares up!", { colour = "#ff9a50" })
    for _, neighbour in ipairs(corpse:around({ kind = "monster", within = 1 })) do
      neighbour:damage(3, { element = "fire", cause = "a burning corpse" })
    end
  end,
})

define.corpse_effect("restless", {
  params = { becomes = { type = "id", kind = "monster", default = "skeleton", doc = "What gets up." } },
  on_decay = function(corpse, params)
    local risen = corpse.location and corpse.location:spawn(params.becomes, corpse, { asleep = false })
    if risen then risen:narrate("{A} shakes off the last of its flesh.") end
  end,
})

on("eat", function(event)
  event.actor:narrate("{The} {eats|eat} {other}.", { other = event.corpse })
  event.actor:heal(1)
end)
