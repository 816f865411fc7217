-- Four kinds of cave. Each is dug in pieces, which `connect` then joins.

---Angular tunnels that end where they meet another.
---@param grid Grid
---@param rng Rng
local function rough(grid, rng)
  local width, height = grid.width, grid.height
  local wanted = width * height * rng:float(0.27, 0.36)
  local gait = { steps = 45, turn = rng:float(0.2, 0.4), stop = true }
  while wanted > 0 do
    wanted = wanted - grid:walk(rng:int(2, width - 1), rng:int(2, height - 1), "floor", gait)
  end
end

---Narrow corridors along the edges of ellipses.
---@param grid Grid
---@param rng Rng
local function corridors(grid, rng)
  local width, height = grid.width, grid.height
  local wanted = width * height * 0.42
  local most_x, most_y = math.min(14, (width - 3) / 2), math.min(10, (height - 3) / 2)
  -- Small arcs seldom leave a part of the rock untouched, but the loop must end even then.
  for _ = 1, width * height do
    local radius_x, radius_y = most_x * rng:float(0.35, 1), most_y * rng:float(0.35, 1)
    local x, y =
      rng:float(2 + radius_x, width - 1 - radius_x + 0.01), rng:float(2 + radius_y, height - 1 - radius_y + 0.01)
    local from = rng:int(0, 359)
    wanted = wanted - grid:arc(x, y, radius_x, radius_y, "floor", { from = from, to = from + rng:int(180, 450) })
    if wanted <= 0 then break end
  end
end

---Roundish chambers with islands of rock.
---@param grid Grid
local function chambers(grid)
  grid:noise("floor", 0.56, { scale = 8 })
  grid:automaton()
  grid:cull(6)
end

---Wide, round halls.
---@param grid Grid
local function halls(grid)
  grid:noise("floor", 0.56, { scale = 18 })
  grid:automaton()
  grid:cull(6)
end

local CAVES = { [0] = rough, corridors, chambers, halls }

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
    CAVES[params.cave_type or rng:int(0, 3)](grid, rng)
    grid:outline("wall")
    grid:connect()
  end,
})
