define.sheet("squares", { file = "tiles/sheet.png", size = 4, turns_tiles_on = false })
define.sheet("oblongs", { file = "tiles/sheet.png", width = 4, height = 8, margin = 2, spacing = 1 })

define.terrain("hedge", {
  name = "hedge",
  glyph = "#",
  solid = true,
  opaque = true,
  tile = { sheet = "squares", column = 1, row = 2, joins = true, variants = 2, tinted = true },
})

define.terrain("pond", {
  name = "pond",
  glyph = "~",
  tile = { sheet = "oblongs", column = 3, row = 1, frames = 2, frame_time = 250, joins = { "moss" } },
})
