-- The place, its guard, and a way to draw him off. vaults/belfry.vault has the map.

define.branch("belfry", {
  name = "The Belfry",
  recipes = { "belfry" },
  entrance = { branch = "base:town", terrain = "base:ladder_up" },
})

define.terrain(
  "belfry_wall",
  { extends = "castle_wall", tile = { sheet = "belfry", column = 1, row = 2, joins = true } }
)
define.terrain("planks", { extends = "dark_boards", tile = { sheet = "belfry", column = 1, row = 3, variants = 3 } })
define.wall_style("belfry", { choices = { "belfry_wall" }, frequency = 0 })
define.floor_style("belfry", { choices = { "planks" }, frequency = 0 })

define.item("clapper", {
  name = "bronze clapper",
  glyph = "(",
  colour = "#d89a4a",
  tile = { sheet = "belfry", column = 7, row = 1 },
  frequency = 0,
})

define.monster("robber", {
  name = "Robber",
  description = "His lantern shows him three steps, but he hears everything.",
  glyph = "p",
  colour = "#ff9a50",
  tile = { sheet = "belfry", column = 3, row = 1, frames = 2 },
  frequency = 0,
  level = 4,
  max_hp = 60,
  sight = 3,
  blows = { { dice = "2d4" } },
  behaviours = { "melee", { "patrol", search = 10 } },
})

define.sound("pebble", { wave = "noise", frequency = 900, sustain = 0.01, release = 0.06, range = 20 })

define.command("throw_pebble", {
  label = "Throw a pebble",
  keys = { "t" },
  prompts = { { type = "cell", text = "Throw a pebble where?", range = 10 } },
  run = function(player, aim)
    local level = player.location
    local flight = level:line(player, aim)
    local cell = flight[#flight] or player
    player:show_missile(cell, "*", "#b0a590")
    level:play_sound(cell, "pebble")
    level:make_noise(cell, 20, { source = player })
    return act.wait()
  end,
})
