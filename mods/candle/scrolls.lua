define.item("scroll", {
  abstract = true,
  name = "harmful scroll",
  description = "Pick it up to learn more.",
  glyph = "!",
  icon = "scroll",
  colour = "#e8806a",
  tags = { "scroll" },
  stacks = true,
})

define.item(
  "regenerate",
  { extends = "scroll", title = "regeneration", healthy = true, enchantment = "regenerate", duration = 12 }
)
define.item("fast", { extends = "scroll", title = "speed", healthy = true, enchantment = "fast", duration = 20 })
define.item("might", { extends = "scroll", title = "might", healthy = true, enchantment = "might", duration = 25 })
define.item(
  "reflect",
  { extends = "scroll", title = "mirrors", healthy = true, enchantment = "reflect", duration = 25 }
)
define.item(
  "invulnerable",
  { extends = "scroll", title = "iron", healthy = true, enchantment = "invulnerable", duration = 8 }
)
define.item(
  "antimagic",
  { extends = "scroll", title = "plain sense", healthy = true, enchantment = "antimagic", duration = 60 }
)

define.item("poison", { extends = "scroll", title = "poison", enchantment = "poison", duration = 3 })
define.item("slow", { extends = "scroll", title = "treacle", enchantment = "slow", duration = 10 })
define.item("weak", { extends = "scroll", title = "weakness", enchantment = "weak", duration = 12 })
define.item("stun", { extends = "scroll", title = "roots", enchantment = "stun", duration = 15 })
define.item("fear", { extends = "scroll", title = "fear", enchantment = "fear", duration = 10 })

define.item("teleport", {
  extends = "scroll",
  title = "teleportation",
  healthy = true,
  rule_text = "Its target goes somewhere else on this floor.",
  effect = function(target)
    local level = target.location
    local cell = level:random_cell({ from = target, min_steps = 12 }) or level:random_cell()
    target:narrate("{The} {vanishes|are suddenly elsewhere}.")
    -- The Gate has to be walked to.
    if cell and level:terrain_at(cell).id ~= "candle:gate" then target:move_to(cell) end
  end,
})
