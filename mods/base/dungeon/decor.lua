--- Decor, and the styles that a recipe's `decorstyle` names. It has no background, so the floor's shows through.
--- Its glyphs are neither letters nor those of items, so that nobody takes it for either.

define.terrain("rubble", { name = "rubble", glyph = ":", colour = "#8a7d6a" })
define.terrain("pebbles", { name = "pebbles", glyph = "¸", colour = "#8f8676" })
define.terrain("crater", { name = "crater", glyph = "°", colour = "#8d6f58" })
define.terrain("ash", { name = "drift of ash", glyph = ";", colour = "#857c78" })
define.terrain("bones", { name = "old bones", glyph = ";", colour = "#c4bba4" })
define.terrain("cobweb", { name = "cobweb", glyph = "×", colour = "#8d8a86" })
define.terrain("grave", { name = "grave marker", glyph = "†", colour = "#a3a9b8" })
define.terrain("stool", { name = "stool", glyph = "¬", colour = "#a87c48" })
define.terrain("table", { name = "low table", glyph = "÷", colour = "#b98848" })
define.terrain("rug", { name = "rug", glyph = "¤", colour = "#a8544a" })
define.terrain("mat", { name = "reed mat", glyph = "¯", colour = "#9c9256" })
define.terrain("lantern", { name = "paper lantern", glyph = "°", colour = "#e0905a" })
define.terrain("scraps", { name = "gnawed scraps", glyph = ",", colour = "#96795a" })
define.terrain("straw", { name = "dirty straw", glyph = "`", colour = "#a89448" })
define.terrain("ruby_vein", { name = "ruby vein", glyph = "*", colour = "#b8483f" })
define.terrain("quartz", { name = "quartz", glyph = "*", colour = "#9f97b5" })
define.terrain("copper_vein", { name = "copper vein", glyph = "*", colour = "#a8703f" })
define.terrain("iron_vein", { name = "iron vein", glyph = "*", colour = "#78838c" })
define.terrain("fern", { name = "fern", glyph = '"', colour = "#62a84f" })
define.terrain("flowers", { name = "wild flowers", glyph = "*", colour = "#c98fb8" })
define.terrain("toadstools", { name = "toadstools", glyph = "¸", colour = "#c9775a" })
define.terrain("altar", { name = "altar", glyph = "_", colour = "#ddd5c0" })
define.terrain("black_altar", { name = "black altar", glyph = "_", colour = "#b0463e" })
define.terrain("candles", { name = "candles", glyph = "¡", colour = "#e8c56a" })
define.terrain("fountain", { name = "fountain", glyph = "¤", colour = "#6fa9cf" })
define.terrain("stain", { name = "dark stain", glyph = ",", colour = "#853229" })

define.decor_style("rugged", { choices = { { id = "rubble", weight = 2 }, "pebbles" } })
define.decor_style("craters", { choices = { { id = "crater", weight = 3 }, "ash" } })
define.decor_style(
  "creepy",
  { choices = { { id = "bones", weight = 3 }, { id = "cobweb", weight = 2 }, "grave", "stain" } }
)
define.decor_style("furniture", { choices = { { id = "stool", weight = 2 }, "table", "rug" } })
define.decor_style("easternsimple", { choices = { { id = "mat", weight = 2 }, "lantern", "table" }, density = 0.02 })
define.decor_style(
  "goblinjunk",
  { choices = { { id = "scraps", weight = 2 }, { id = "straw", weight = 2 }, "bones", "stool" } }
)
define.decor_style("fireproof-gems", { choices = { "ruby_vein", { id = "ash", weight = 2 } } })
define.decor_style("minerals2", { choices = { "quartz", { id = "pebbles", weight = 2 } } })
define.decor_style("ores", { choices = { "copper_vein", "iron_vein", { id = "rubble", weight = 2 } } })
define.decor_style("nethack", { choices = { "fountain", "altar", "grave" }, density = 0.006 })
define.decor_style(
  "outdoor_lush",
  { choices = { { id = "fern", weight = 4 }, "flowers", "toadstools" }, density = 0.08 }
)
define.decor_style(
  "religious_gorokh",
  { choices = { "black_altar", { id = "stain", weight = 3 }, { id = "bones", weight = 2 } } }
)
define.decor_style(
  "religious_valriel",
  { choices = { "altar", { id = "candles", weight = 4 }, "rug" }, density = 0.02 }
)
define.decor_style(
  "graves",
  { choices = { { id = "grave", weight = 4 }, "bones", "toadstools" }, density = 0.1, frequency = 0 }
)
