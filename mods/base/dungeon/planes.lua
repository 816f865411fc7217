--- What the elemental planes and the Abyss are made of. None of these styles comes by chance.

--- Defines a floor and a wall, and a style of each under one name.
---@param style string
---@param floor string[] Its id, colour and background.
---@param wall string[] The same.
local function material(style, floor, wall)
  define.terrain(floor[1], { name = (floor[1]:gsub("_", " ")), glyph = "·", colour = floor[2], background = floor[3] })
  define.terrain(wall[1], { extends = "wall", name = (wall[1]:gsub("_", " ")), colour = wall[2], background = wall[3] })
  define.floor_style(style, { choices = { floor[1] }, frequency = 0 })
  define.wall_style(style, { choices = { wall[1] }, frequency = 0 })
end

material("brass", { "scorched_tiles", "#c07a3a", "#2c170c" }, { "brass_wall", "#f0c050", "#7a5214" })
material("reef", { "wet_sand", "#6fa8a0", "#14282a" }, { "coral", "#f09a94", "#6e3a48" })
material("ice", { "rime", "#8fb8d8", "#182634" }, { "blue_ice", "#cfeaff", "#42688a" })
material("cloud", { "firm_cloud", "#a8b8d0", "#333d50" }, { "thunderhead", "#b8c0dc", "#5c6484" })
material("crystal", { "glittering_grit", "#9a80b0", "#1f1826" }, { "amethyst", "#c9a0f0", "#503470" })
material("void", { "grey_dust", "#7a6c90", "#1d1826" }, { "black_glass", "#8068a8", "#34284a" })
material("flesh", { "warm_hide", "#a05058", "#281014" }, { "living_wall", "#d06878", "#5a1e30" })

define.terrain("sky", { name = "open sky", glyph = "~", colour = "#2c5a94", background = "#10305c", solid = true })
define.terrain("rift", { name = "rift", glyph = "¨", colour = "#54307a", background = "#040208", solid = true })
define.terrain("basalt", { name = "basalt ford", glyph = "±", colour = "#8a7a72", background = "#2a2220" })
define.terrain("rainbow", { name = "rainbow", glyph = "±", colour = "#f0c8f0", background = "#4a4478" })

define.terrain("kelp", { name = "kelp", glyph = '"', colour = "#4fa888" })
define.terrain("shells", { name = "shells", glyph = "¸", colour = "#e0c8b8" })
define.terrain("feathers", { name = "great feathers", glyph = ",", colour = "#d0d8e8" })
define.terrain("dead_candles", { name = "snuffed candles", glyph = "¡", colour = "#8a8298" })

define.decor_style("seabed", { choices = { "kelp", "shells", "shallows" }, density = 0.08, frequency = 0 })
define.decor_style("eyrie", { choices = { { id = "feathers", weight = 3 }, "bones" }, frequency = 0 })
define.decor_style("snuffed", { choices = { { id = "dead_candles", weight = 2 }, "ash", "stain" }, frequency = 0 })
