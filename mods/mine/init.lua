-- A new branch, with its own monster and its own vault. To see it at once:
--   tallow play --mod mine --at mine:mine
-- Its levels are in levels/shafts.recipe, and its drawn room in vaults/seam.vault.

-- The way in is always reachable, and stands beside those of any other mods. A branch has random streams of its own,
-- so its levels stay the same whatever else is loaded.
define.branch("mine", {
  name = "The Old Mine",
  recipes = { "shafts" },
  entrance = { branch = "base:fortress", min_depth = 1, max_depth = 2, terrain = "base:ladder_down" },
})

define.monster("knocker", {
  extends = "base:kobold",
  name = "Knocker",
  plural = "Knockers",
  description = "Three knocks mean that the roof is coming down. It is the one who brings it.",
  colour = "#a0b8c8",
  tags = { "miner" },
  branches = { "mine" }, -- It is found nowhere else.
})

-- A style is a query, so any mod's monster with this tag moves in too.
define.monster_style("miners", { queries = { { tags = "miner" }, { tags = "cave" } }, frequency = 0 })
