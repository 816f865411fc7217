--- Walls, and the styles that a recipe's `wallstyle` names.

define.terrain("wall", {
  name = "stone wall",
  glyph = "#",
  colour = "#a8987c",
  background = "#51463a",
  solid = true,
  opaque = true,
})

define.terrain("brick_wall", { extends = "wall", name = "brick wall", colour = "#bd7f5e", background = "#5c3527" })
define.terrain("castle_wall", { extends = "wall", name = "dressed stone", colour = "#b3b0a6", background = "#585650" })
define.terrain("crypt_wall", { extends = "wall", name = "crypt wall", colour = "#8f98ab", background = "#3a404f" })
define.terrain("rock", { extends = "wall", name = "rock", colour = "#7f6a52", background = "#46382a" })
define.terrain("slate", { extends = "wall", name = "slate", colour = "#6f7c82", background = "#343d42" })
define.terrain("sandstone", { extends = "wall", name = "sandstone", colour = "#c2a067", background = "#6a5230" })
define.terrain("earth_wall", { extends = "wall", name = "earthen bank", colour = "#7a5630", background = "#422c17" })
define.terrain("timber_wall", { extends = "wall", name = "timber wall", colour = "#b98848", background = "#5e3f1d" })
define.terrain("paper_wall", { extends = "wall", name = "paper screen", colour = "#a5382c", background = "#8f8162" })
define.terrain(
  "burning_wall",
  { extends = "wall", name = "smouldering rock", colour = "#ff8a3a", background = "#641f10" }
)
define.terrain("oak", { extends = "wall", name = "oak", glyph = "¶", colour = "#6fae4a", background = "#22401b" })
define.terrain("pine", { extends = "wall", name = "pine", glyph = "¥", colour = "#4f9a6a", background = "#173a29" })

define.wall_style("dungeon", { choices = { "wall" } })
define.wall_style("dungeon2", { choices = { "brick_wall" } })
define.wall_style("castle", { choices = { "castle_wall" } })
define.wall_style("crypt", { choices = { "crypt_wall" } })
define.wall_style("cave", { choices = { "rock" } })
define.wall_style("cave2", { choices = { "slate" } })
define.wall_style("cave3", { choices = { "sandstone" } })
define.wall_style("earthen", { choices = { "earth_wall" } })
define.wall_style("wooden", { choices = { "timber_wall" } })
define.wall_style("eastern", { choices = { "paper_wall" }, frequency = 0.3 })
define.wall_style("burningwall", { choices = { "burning_wall" }, frequency = 0.3 })
define.wall_style("trees", { choices = { "oak", "pine" } })

-- These two block the way but not the view.
define.terrain("bars", { name = "iron bars", glyph = "¦", colour = "#9aa3ad", solid = true })
define.terrain("statue", { name = "statue", glyph = "&", colour = "#c9c4b6", solid = true })
