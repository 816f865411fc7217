-- A corpse can act when it appears, is carried, is eaten or decays. Stand on one and press e to eat.

define.corpse_effect("tonic", {
  params = { amount = { type = "integer", default = 5, min = 1, max = 50, doc = "The health that it gives." } },
  on_eat = function(_, eater, params)
    eater:heal(params.amount)
    message("It tastes of mint.")
  end,
})

define.monster("mint_snail", {
  name = "Mint Snail",
  plural = "Mint Snails",
  glyph = "s",
  colour = "#9dc77b",
  max_hp = 4,
  speed = 5,
  corpse_effects = { { "tonic", amount = 8 } },
})
