define.status("poisoned", {
  name = "Poisoned",
  colour = "#8fce5a",
  on_start = function(entity)
    entity:narrate("{The} {is|are} poisoned.", { colour = "#8fce5a" })
  end,
  on_turn = function(entity)
    entity:damage(1, { cause = "poison" })
  end,
})

define.status("dazed", { name = "Dazed", colour = "#d8b45a", modifies = { accuracy = { add = -4 } } })
define.status("held", { name = "Held", colour = "#b48ce0", modifies = { held = true } })
define.status("hasted", { name = "Hasted", colour = "#6ec8e8", modifies = { speed = { multiply = 2 } } })
define.status("stoneskin", { name = "Stoneskin", colour = "#b0a590", modifies = { armour = { add = 25 } } })
define.status("keen", { name = "Keen", colour = "#e8dcc0", modifies = { accuracy = { add = 4 }, sight = { add = 2 } } })

define.status("resist_fire", {
  name = "Fire resistant",
  colour = "#ff9a50",
  modifies = { flags = { add = { "RESIST_FIRE" } } },
})
