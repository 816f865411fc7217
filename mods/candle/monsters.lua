-- A monster's level is the floor where it is commonest, and the digit that shows it when it is felt.

define.monster("moth", {
  name = "Wick Moth",
  description = "It only wants to be near the flame. So near.",
  glyph = "m",
  icon = "bug",
  colour = "#e8d8b0",
  level = 1,
  max_hp = 6,
  melee_power = 3,
})

define.monster("drip", {
  name = "Wax Drip",
  description = "What runs off other people's candles has to go somewhere.",
  glyph = "d",
  icon = "droplet",
  colour = "#f0e8d0",
  level = 1,
  max_hp = 12,
  melee_power = 4,
  speed = 7,
})

define.monster("spitter", {
  name = "Soot Spitter",
  description = "It coughs in straight lines.",
  glyph = "s",
  icon = "wind",
  colour = "#a09890",
  level = 1,
  max_hp = 8,
  melee_power = 2,
  missile_power = 3,
})

define.monster("rat", {
  name = "Tallow Rat",
  description = "It eats candles, and whoever is holding them.",
  glyph = "r",
  icon = "rat",
  colour = "#c0a080",
  level = 2,
  max_hp = 9,
  melee_power = 4,
  speed = 15,
})

define.monster("lurker", {
  name = "Corner Lurker",
  description = "Every room has four places where it could be.",
  glyph = "l",
  icon = "ghost",
  colour = "#8888c0",
  level = 2,
  max_hp = 16,
  melee_power = 7,
})

define.monster("sconce", {
  name = "Hungry Sconce",
  description = "Bolted to the floor, and bitter about it.",
  glyph = "t",
  icon = "flame",
  colour = "#d09050",
  level = 3,
  max_hp = 16,
  melee_power = 3,
  missile_power = 6,
  stationary = true,
})

define.monster("whisperer", {
  name = "Whisperer",
  description = "It tells your arm that there is no point.",
  glyph = "w",
  icon = "wand",
  colour = "#b0d0c0",
  level = 3,
  max_hp = 12,
  melee_power = 3,
  missile_power = 4,
  behaviours = { insert = { { "enchant", with = "weak", turns = 4 } } },
})

define.monster("hound", {
  name = "Gloom Hound",
  description = "It follows the smell of warm wax.",
  glyph = "h",
  icon = "dog",
  colour = "#9080a0",
  level = 4,
  max_hp = 16,
  melee_power = 6,
  speed = 15,
})

define.monster("archer", {
  name = "Blind Archer",
  description = "It listens for the sputter.",
  glyph = "a",
  icon = "bow_arrow",
  colour = "#c8c0a0",
  level = 4,
  max_hp = 14,
  melee_power = 3,
  missile_power = 7,
  behaviours = { insert = { "back_off" } },
})

define.monster("mirror", {
  name = "Tarnished Mirror",
  description = "Shoot it, and see who gets hurt.",
  glyph = "M",
  icon = "shield",
  colour = "#c0d0e0",
  level = 5,
  max_hp = 20,
  melee_power = 8,
  behaviours = { insert = { { "enchant", with = "reflect", turns = 8, itself = true } } },
})

define.monster("snuffer", {
  name = "Snuffer",
  description = "A cone of cold iron, on legs.",
  glyph = "S",
  icon = "hard_hat",
  colour = "#a0a0b0",
  level = 5,
  max_hp = 32,
  melee_power = 10,
  speed = 8,
})

define.monster("dread", {
  name = "Creeping Dread",
  description = "Close up, you cannot bring yourself to look.",
  glyph = "D",
  icon = "skull",
  colour = "#b070c0",
  level = 6,
  max_hp = 22,
  melee_power = 8,
  missile_power = 4,
  behaviours = { insert = { { "enchant", with = "fear", turns = 3 } } },
})

define.monster("draught", {
  name = "Cold Draught",
  description = "It gets in under every door.",
  glyph = "c",
  icon = "tornado",
  colour = "#a0d8f0",
  level = 6,
  max_hp = 14,
  melee_power = 5,
  missile_power = 4,
  speed = 20,
})

define.monster("spider", {
  name = "Pitch Spider",
  description = "It glues your boots down first.",
  glyph = "p",
  icon = "bug",
  colour = "#90a060",
  level = 7,
  max_hp = 24,
  melee_power = 9,
  missile_power = 5,
  behaviours = { insert = { { "enchant", with = "stun", turns = 4 } } },
})

define.monster("knight", {
  name = "Unlit Knight",
  description = "He came to close the Gate, with a shorter candle.",
  glyph = "K",
  icon = "swords",
  colour = "#9098b0",
  level = 7,
  max_hp = 30,
  melee_power = 12,
  behaviours = { insert = { { "enchant", with = "might", turns = 10, itself = true } } },
})

define.monster("gatekeeper", {
  name = "Gatekeeper",
  description = "It holds the Gate open, and thinks that this is good manners.",
  glyph = "G",
  icon = "crown",
  colour = "#ff70d0",
  level = 9,
  max_hp = 40,
  melee_power = 12,
  missile_power = 6,
  frequency = 0,
})
