-- Wave function collapse: a level in which each small square of cells is one that a drawn sample has.

define.layout("wfc", {
  description = "More of whatever a sample vault draws, by wave function collapse.",
  params = {
    sample = { type = "id", kind = "vault", default = "layouts:chambers", doc = "The vault to resemble." },
    pattern_size = {
      type = "integer",
      default = 3,
      min = 2,
      max = 5,
      doc = "The side of the squares that are copied. Larger ones keep closer to the sample.",
    },
    wrap = { type = "boolean", default = true, doc = "The sample's opposite edges meet, as a wallpaper's do." },
    loops = { type = "number", default = 0.25, min = 0, max = 1, doc = "The chance of a spare tunnel between parts." },
  },
  generate = function(grid, params)
    local open = grid:wfc(params.sample, {
      pattern_size = params.pattern_size,
      wrap = params.wrap,
      min_open = math.min(grid.width * grid.height // 4, 300), -- a small level can come out nearly solid
    })
    if open < 4 then error(('sample "%s" leaves nowhere to walk. Draw more floor in it.'):format(params.sample)) end
    grid:outline("wall")
    grid:connect({ loops = params.loops, doorways = true })
    grid:tidy_doors()
  end,
})
