define.recipe("shafts", { layoutstyle = "cave", xsize = 30, ysize = 20, monsterstyle = "miners", vaults = 1 })
define.branch("mine", { recipes = { "shafts" }, entrance = { branch = "base:fortress", min_depth = 1, max_depth = 1 } })

define.monster("knocker", { extends = "base:kobold", name = "Knocker", tags = { "miner" }, branches = { "mine" } })
define.monster_style("miners", { queries = { { tags = "miner" } }, frequency = 0 })
define.vault("seam", { rows = { "###", "#$#", "#D#" }, legend = { ["$"] = { item = "gold" } }, branches = { "mine" } })
