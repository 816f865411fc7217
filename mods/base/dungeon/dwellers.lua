--- The styles that a recipe's `monsterstyle` names. Each is a query, so other mods' monsters join by themselves.
--- While a style has no member, its fallback stands in, and in the end every monster.

define.monster_style("anything", { queries = { {} }, frequency = 4 })
define.monster_style("nethack", { extends = "anything", frequency = 0 })

define.monster_style("humanoid", { queries = { { type = { "humanoid", "goblinoid", "giant" } } } })
define.monster_style("animal", { queries = { { type = "animal" } } })
define.monster_style("undead", { queries = { { type = "undead" } } })
define.monster_style("sylvan", { queries = { { type = { "animal", "plant" } }, { ecology = "wilderlands" } } })
define.monster_style("subterranean", { queries = { { type = { "goblinoid", "giant", "ooze" } }, { tags = "cave" } } })
define.monster_style("city", { queries = { { type = "humanoid" }, { ecology = "fortress" } }, fallback = "humanoid" })

-- These are too narrow, or too deadly, to come by chance.
define.monster_style("rare", { abstract = true, frequency = 0 })
define.monster_style("undead_quest", { extends = "undead", frequency = 0 })
define.monster_style("dwarf", { extends = "rare", queries = { { tags = "dwarf" } }, fallback = "humanoid" })
define.monster_style("angel", { extends = "rare", queries = { { type = "celestial" } }, fallback = "city" })
define.monster_style("chaos", { extends = "rare", queries = { { type = { "elemental", "demon", "ooze" } } } })
define.monster_style("demon", { extends = "rare", queries = { { type = "demon" } }, fallback = "chaos" })
define.monster_style("imp", { extends = "rare", queries = { { tags = "imp" } }, fallback = "demon" })
define.monster_style("dragon", { extends = "rare", queries = { { type = "dragon" } }, fallback = "animal" })
define.monster_style("wyvern", { extends = "rare", queries = { { tags = "wyvern" } }, fallback = "dragon" })

-- Each branch has its own, and now and then a stray from elsewhere.
for _, ecology in ipairs({ "wilderlands", "fortress", "mausoleum", "keep", "air", "earth", "fire", "water", "abyss" }) do
  define.monster_style(ecology, { queries = { { ecology = ecology } }, strays = 0.05, frequency = 0 })
end
