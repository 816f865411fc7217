--- Traps. A level hides each under its floor, until someone finds it or steps on it.

define.terrain("trap", { abstract = true, glyph = "^", dangerous = true })

define.terrain("dart_trap", {
  extends = "trap",
  name = "dart trap",
  colour = "#e0a050",
  on_enter = function(entity)
    entity:narrate("{The} {steps|step} on a dart trap!")
    entity:damage(math.random(1, 4), { cause = "a dart trap" })
  end,
})

define.terrain("needle_trap", {
  extends = "trap",
  name = "needle trap",
  colour = "#8fd060",
  on_enter = function(entity)
    entity:narrate("{The} {treads|tread} on a poisoned needle!")
    entity:add_status("poisoned", 5)
  end,
})

define.terrain("pit_trap", {
  extends = "trap",
  name = "spiked pit",
  colour = "#d86a5a",
  on_enter = function(entity)
    entity:narrate("{The} {falls|fall} into a spiked pit!")
    entity:damage(math.random(2, 6), { cause = "a spiked pit" })
  end,
})
