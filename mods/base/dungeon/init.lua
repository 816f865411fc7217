--- The dungeon: what it is made of, how it is furnished, and how its levels join up.
--- The levels themselves are in levels/*.recipe, and the drawn rooms in vaults/*.vault.

require("dungeon.floors")
require("dungeon.walls")
require("dungeon.doors")
require("dungeon.exits")
require("dungeon.decor")
require("dungeon.traps")
require("dungeon.planes")
require("dungeon.layouts")
require("dungeon.dwellers")
require("dungeon.branches")
require("dungeon.townsfolk")

define.treasure_style("chest", { queries = { { tags = "treasure", grade = { 1, 2, 3 } } } })

define.furnishing("dungeon", {
  key = "key",
  chest = "chest",
  trapped_chest = { trapped = true },
  traps = { { id = "dart_trap", weight = 2 }, "needle_trap", "pit_trap" },
  treasure = "chest",
  piles = { gold = 15 },
  cells_per_monster = 55,
})
