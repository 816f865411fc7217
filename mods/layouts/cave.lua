-- Four kinds of cave. Each is dug in pieces, which `connect` then joins.

local ROUGH, CORRIDORS, CHAMBERS, HALLS = 0, 1, 2, 3

---Angular tunnels that end where they meet another.
---@param grid Grid
---@param rng Rng
local function tunnels(grid, rng)
  local width, height = grid.width, grid.height
  local wanted = width * height * rng:float(0.27, 0.36)
  local gait = { steps = 45, turn = rng:float(0.2, 0.4), stop = true }
  while wanted > 0 do
    wanted = wanted - grid:walk(rng:int(2, width - 1), rng:int(2, height - 1), "floor", gait)
  end
end

---Corridors along the edges of ellipses, which cross but do not merge.
---@param grid Grid
---@param rng Rng
local function corridors(grid, rng)
  local width, height = grid.width, grid.height
  local wanted = width * height * 0.44 + width + height -- some of it falls on the border
  local most_x, most_y = math.min(14, (width - 3) / 2), math.min(10, (height - 3) / 2)
  local style = { apart = true }
  -- Late arcs find little room, so the loop must end even if the cave falls short.
  for _ = 1, 10 + width * height // 32 do
    local radius_x, radius_y = most_x * rng:float(0.35, 1), most_y * rng:float(0.35, 1)
    local x, y = rng:float(radius_x / 2, width - radius_x / 2), rng:float(radius_y / 2, height - radius_y / 2)
    style.width = wanted > width * height / 5 and 2 or 1 -- narrow ones fit between the first
    wanted = wanted - grid:arc(x + 0.5, y + 0.5, radius_x, radius_y, "floor", style)
    if wanted <= 0 then break end
  end
end

---Digs one round room in each plot, and wears their edges down.
---@param grid Grid
---@param rng Rng
---@param plot_area integer
---@param fullness number How much of its plot's width and height a room takes.
---@param islands number The chance that a room has a rock in it.
local function rooms(grid, rng, plot_area, fullness, islands)
  local plots = grid:partition(math.max(2, grid.width * grid.height // plot_area), { min_width = 5, min_height = 5 })
  for _, plot in ipairs(plots) do
    local size = fullness * rng:float(0.85, 1.15) / 2
    local radius_x, radius_y = plot.width * size - 0.5, plot.height * size - 0.5
    local x = plot.x + plot.width * rng:float(0.4, 0.6) - 0.5
    local y = plot.y + plot.height * rng:float(0.4, 0.6) - 0.5
    grid:ellipse(x, y, radius_x, radius_y, "floor")
    if math.min(radius_x, radius_y) > 2.5 and rng:chance(islands) then
      grid:ellipse(x + rng:float(-1, 1), y, math.max(1.5, radius_x / 3), math.max(1.5, radius_y / 3), "wall")
    end
  end
  if math.min(grid.width, grid.height) < 15 then return end -- wear would close such small rooms
  grid:outline("wall")
  grid:scatter("wall", 0.1)
  grid:scatter("floor", 0.1)
  grid:automaton({ passes = 2 })
  grid:cull(6)
end

define.layout("cave", {
  description = "Natural caves, from rough tunnels to wide halls.",
  min_size = 8,
  random_pick = true,
  params = {
    cave_type = {
      type = "integer",
      min = 0,
      max = 3,
      optional = true,
      doc = "0 rough tunnels, 1 curving corridors, 2 chambers with islands of rock, 3 wide halls. Unset: random.",
    },
  },
  generate = function(grid, params, rng)
    local cave_type = params.cave_type or rng:int(ROUGH, HALLS)
    if cave_type == ROUGH then
      tunnels(grid, rng)
    elseif cave_type == CORRIDORS then
      corridors(grid, rng)
    elseif cave_type == CHAMBERS then
      rooms(grid, rng, 90, 0.9, 0.6)
    else
      rooms(grid, rng, 220, 0.86, 0.15)
    end
    grid:outline("wall")
    grid:connect({ loops = cave_type >= CHAMBERS and 0.2 or 0 })
  end,
})
