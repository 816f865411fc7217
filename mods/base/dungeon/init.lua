--- The dungeon: what it is made of, how it is furnished, and how its levels join up.
--- The levels themselves are in levels/*.recipe, and the drawn rooms in vaults/*.vault.

require("dungeon.floors")
require("dungeon.walls")
require("dungeon.doors")
require("dungeon.exits")
require("dungeon.decor")
require("dungeon.traps")
require("dungeon.dwellers")

define.treasure_style("chest", { queries = { { tags = "treasure" } } })

define.furnishing("dungeon", {
  key = "key",
  chest = "chest",
  trapped_chest = { trapped = true },
  traps = { { id = "dart_trap", weight = 2 }, "needle_trap", "pit_trap" },
  treasure = "chest",
  piles = { gold = 15 },
})

define.branch("dungeon", {
  name = "The Dungeon",
  recipes = { "cellars", "caverns", "crypt", "forge" }, -- the forge leads on to vaults/warlords_hall.vault
})

define.branch("grove", {
  name = "The Sunken Grove",
  recipes = { "grove" },
  entrance = { branch = "dungeon", min_depth = 2, max_depth = 3, terrain = "root_arch" },
})
