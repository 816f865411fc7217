-- A layout draws the shape of a level. levels/hollows.recipe asks for this one, and says how to furnish it.

define.layout("hollows", {
  params = { count = { type = "integer", default = 9, min = 1, max = 40, doc = "How many hollows to dig." } },
  generate = function(grid, params, rng)
    grid:fill("wall")
    for _ = 1, params.count do
      local x, y = rng:int(6, grid.width - 5), rng:int(5, grid.height - 4)
      grid:ellipse(x, y, rng:int(2, 4), rng:int(2, 3), "floor")
    end
    grid:connect()
  end,
})

-- A branch puts the recipe into the game, behind a way out of the Fortress.
define.branch("hollows", {
  name = "The Hollows",
  recipes = { "hollows" },
  entrance = { branch = "base:fortress", min_depth = 1, max_depth = 1, terrain = "base:ladder_down" },
})
