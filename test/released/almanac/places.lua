define.terrain("floor", { name = "floor", glyph = ".", colour = "#b0a590", background = "#101010" })
define.terrain("wall", { name = "wall", glyph = "#", solid = true, opaque = true, icon = "mountain" })
define.terrain("door", { extends = "wall", name = "door", glyph = "+", opens_to = "open_door" })
define.terrain("open_door", { name = "open door", glyph = "'", closes_to = "door" })
define.terrain("up", { name = "stairs up", glyph = "<" })
define.terrain("down", { name = "stairs down", glyph = ">" })
define.terrain("moss", { name = "moss", glyph = ",", tile = "tiles/dot.png" })
define.terrain("thorns", {
  name = "thorns",
  glyph = "^",
  dangerous = true,
  on_enter = function(entity)
    entity:damage(1, { cause = "thorns" })
  end,
})

define.floor_style("plain", { choices = { "floor" }, frequency = 1 })
define.wall_style("plain", { choices = { { id = "wall", weight = 2 } }, frequency = 1 })
define.door_style("plain", { choices = { "door" }, frequency = 1 })
define.decor_style("mossy", { choices = { "moss" }, density = 0.05, frequency = 1 })
define.exit_style("plain", { up = { "up" }, down = { "down" }, level = { "down" }, frequency = 1 })
define.monster_style("tame", { choices = { "hare" } })
define.monster_style("wild", { queries = { { tags = "bird" } }, strays = 0, fallback = "tame", frequency = 1 })
define.treasure_style("poor", { choices = { "coin" } })
define.treasure_style("rich", { queries = { { tags = "money" } }, fallback = "poor" })
define.furnishing("farm", {
  key = "key",
  chest = "chest",
  trapped_chest = { note = "trapped" },
  traps = { "thorns" },
  treasure = "rich",
  piles = { money = 5 },
  cells_per_monster = 200,
  cells_per_treasure = 100,
})

define.vault("niche", {
  name = "a niche",
  rows = { "###", "#$#", "#D#" },
  legend = { ["$"] = { item = "coin", fields = { count = 3 } } },
  weight = 1,
  min_depth = 1,
  max_depth = 5,
  branches = { "year" },
  rotate = true,
  mirror = true,
  tags = { "nook" },
  once = false,
  vary = { "substitute 1 of # with #" },
  connect = false,
})
define.vault("hearth", { rows = { "#####", "#<..#", "#####" }, weight = 0 })

define.recipe("meadow", {
  layoutstyle = "sampler",
  params = { ponds = 2 },
  goals = { open_share = { min = 0.1 } },
  xsize = 40,
  ysize = 24,
  symmetry = 1,
  expand2x = false,
  layoutoptions1 = 0,
  layoutoptions2 = 0,
  maze_type = 0,
  cave_type = 0,
  floorstyle = "plain",
  wallstyle = "plain",
  doorstyle = "plain",
  monsterstyle = "wild",
  treasurestyle = "rich",
  decorstyle = "mossy",
  exitstyle = "plain",
  multiple_floors = false,
  treasureoptions = 1,
  vaults = 1,
  vault_tags = "nook",
  difficulty = 1,
  difficulty_increase = 1,
  darkness = 1,
  outdoor = false,
  dungeon_name = "The Meadow",
  dungeon_level = 1,
  dungeon_depth = 2,
  orientation = 1,
  final_map = "hearth",
  exit_on_final_map = true,
  random_seed = "meadow",
  seed_name = "almanac:meadow",
})
define.recipe("cellar", { fixed_map = "hearth" })

define.branch("year", { name = "The Year", recipes = { "meadow" }, seed_name = "almanac:year" })
define.branch("cellar", {
  recipes = { "cellar" },
  entrance = { branch = "year", min_depth = 1, max_depth = 1, terrain = "down" },
})

define.mark("omen", { name = "an omen", colour = "#e04030", glyph = "x", dangerous = true })
define.layer("mist", {
  name = "mist",
  colour = "#8a8a8a",
  glyph = "~",
  dangerous = false,
  spread = 0.2,
  decay = 0.1,
  floor = 0.01,
  on_turn = function(entity, amount)
    entity.data.damp = amount
  end,
})
