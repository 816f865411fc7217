--- Open country, for the branches that are not built of rooms.

define.layout("woodland", {
  description = "Glades among trees, and a stream that can be waded.",
  xsize = 56,
  ysize = 32,
  params = { trees = { type = "number", default = 0.4, min = 0, max = 0.7, doc = "The share that is thick wood." } },
  generate = function(grid, params, rng)
    grid:fill("floor", grid.interior)
    grid:noise("wall", params.trees, { scale = 7, octaves = 2 })
    grid:scatter("wall", 0.04, { over = "floor" })
    local bends = {}
    for step = 0, 3 do
      bends[step + 1] = { x = grid.width * rng:float(0.3, 0.7), y = 1 + step * (grid.height - 1) / 3 }
    end
    grid:curve(bends, "shallows", 2)
    grid:outline("wall")
    grid:cull(8)
    grid:connect({ loops = 0.3 })
  end,
})

define.layout("lakes", {
  description = "Wide caves, broken up by lakes that can be seen and shot across.",
  xsize = 56,
  ysize = 32,
  params = {
    lake = { type = "id", kind = "terrain", default = "water", doc = "What fills the lakes." },
    crossing = { type = "id", kind = "terrain", default = "bridge", doc = "What joins the shores." },
    flooded = { type = "number", default = 0.3, min = 0, max = 0.7, doc = "The share that is lake." },
    rock = { type = "number", default = 0.25, min = 0, max = 0.5, doc = "The share that is wall." },
  },
  generate = function(grid, params)
    grid:ellipse((grid.width + 1) / 2, (grid.height + 1) / 2, grid.width * 0.57, grid.height * 0.57, "floor")
    grid:noise("wall", params.rock, { scale = 8, octaves = 2 })
    grid:outline("wall")
    grid:cull(12)
    grid:connect()
    grid:noise(params.lake, params.flooded, { scale = 9, octaves = 2, over = "floor" })
    grid:connect({ paint = params.crossing, loops = 0.4 })
  end,
})
