-- Eight floors, from levels/*.recipe. The last is vaults/the_gate.vault.

define.terrain("floor", { name = "floor", glyph = ".", colour = "#9a8868", background = "#221b13" })
define.terrain(
  "wall",
  { name = "wall", glyph = "#", colour = "#b09a74", background = "#4a3c2a", solid = true, opaque = true }
)
define.terrain("up_stair", { name = "up stair", glyph = "<", icon = "chevrons_up", colour = "#60e070" })
define.terrain("down_stair", { name = "down stair", glyph = ">", icon = "chevrons_down", colour = "#60a0ff" })
define.terrain(
  "gate",
  { name = "the Gate", glyph = "_", icon = "door_open", colour = "#ff70d0", background = "#481038" }
)

define.floor_style("dust", { choices = { "floor" } })
define.wall_style("stone", { choices = { "wall" } })
define.exit_style("stairs", { up = { "up_stair" }, down = { "down_stair" } })
define.decor_style("bare", { choices = { "floor" }, density = 0 })
define.monster_style("dwellers", { queries = { {} } })
define.treasure_style("scrolls", { queries = { { tags = "scroll" } } })
define.furnishing("dungeon", { treasure = "scrolls", cells_per_monster = 74, cells_per_treasure = 160 })

define.branch("dungeon", { name = "The Dark", recipes = { "halls", "caves", "depths" } })

on("arrive", function(event)
  -- A panel cannot make a level, and the player may look through any stair.
  for _, exit in ipairs(event.level:exits()) do
    event.level:beyond(exit.cell)
  end
end, { only_players = true })
