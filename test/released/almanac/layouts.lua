define.layout("hall", {
  generate = function(grid)
    grid:fill("floor", grid.interior)
  end,
})

local function shapes(grid)
  assert(grid:set(2, 2, "floor") == 1 and grid:get(2, 2) == "floor" and grid:is_open(2, 2))
  assert(grid:outline("floor", { x = 4, y = 4, width = 3, height = 3 }) == 8)
  assert(grid:flood(5, 5, "moss") == 1 and grid:count("moss") == 1)
  assert(grid:line(10, 2, 14, 2, "floor", 1) == 5)
  assert(grid:ellipse(20, 10, 3, 2, "floor") > 0)
  assert(grid:polygon({ { x = 26, y = 3 }, { x = 32, y = 3 }, { x = 29, y = 8 } }, "floor") > 0)
  assert(grid:arc(10, 16, 4, 3, "floor", { from = 0, to = 180, width = 1, apart = false }) > 0)
  assert(grid:curve({ { x = 20, y = 20 }, { x = 26, y = 16 }, { x = 32, y = 20 } }, "floor", 1) > 0)
end

local function patterns(grid)
  local rect = grid.interior
  assert(grid:scatter("floor", 0.3, { over = "wall", rect = rect }) > 0)
  assert(grid:noise("floor", 0.2, { scale = 8, octaves = 2, over = "wall", rect = rect }) > 0)
  grid:automaton({ passes = 1, birth = { 5, 6, 7, 8 }, survival = { 4, 5, 6, 7, 8 }, alive = "wall", dead = "floor" })
  grid:maze("floor", { turn = 0.3, branch = 0.1, share = 0.1, rect = rect })
  local _, x, y = grid:walk(8, 8, "floor", { steps = 40, turn = 0.5, width = 1, stop = false, rect = rect })
  assert(grid:is_open(x, y))
  grid:scale(1)
  grid:expand2x()
  grid:mirror("left_right")
  grid:outline("wall")
  grid:braid(0.5)
  grid:prune(1)
  grid:cull(4)
  assert(grid:connect({ paint = "floor", loops = 0.1, doorways = true }) and #grid:regions() == 1)
  grid:doors({ chance = 0.5, where = "rooms", paint = "door", rect = rect })
end

define.vault("wallpaper", { weight = 0, rows = { "#..", "...", "..." } })

local function generators(grid)
  local rect = grid.interior
  assert(grid:wfc("wallpaper", { pattern_size = 2, wrap = true, walled = false, min_open = 9, rect = rect }) >= 9)
  grid:fill("wall")
  local rooms = { rectangles = 1, crosses = 1, circles = 1, caves = 1, size = 9, hallways = 0.5, doors = 1, share = 1 }
  assert(grid:accrete(rooms) > 1)
  assert(grid:shortcuts({ distance = 1000, thickness = 2, doors = 0.5, rect = rect }) == 0)
  assert(grid:lakes("moss", { share = 0, size = 8, shore = "floor", rect = rect }) == 0)
  grid:tidy_doors()
  assert(#grid:regions() == 1)
end

local function chance(rng)
  assert(rng:int(4, 4) == 4 and rng:float(2, 3) >= 2 and rng:chance(1) and rng:roll("2d1+1") == 3)
  assert(rng:pick({ "a" }) == "a" and rng:weighted({ a = 1, b = 0 }) == "a" and #rng:shuffle({ 1, 2, 3 }) == 3)
end

define.cycle_pattern("toll", { short = { "room" }, long = {}, beyond = {}, weight = 0, nests = false, hosts = false })

define.layout("sampler", {
  description = "A little of everything, and then a plain hall over it.",
  params = {
    ponds = { type = "integer", default = 1, min = 0, max = 4 },
    layoutoptions1 = { type = "integer", optional = true },
    layoutoptions2 = { type = "integer", optional = true },
    maze_type = { type = "integer", optional = true },
    cave_type = { type = "integer", optional = true },
  },
  xsize = 40,
  ysize = 24,
  symmetry = 1,
  min_size = 24,
  random_pick = true,
  generate = function(grid, params, rng)
    assert(grid.valid and grid.width == 40 and grid.height == 24)
    shapes(grid)
    patterns(grid)
    generators(grid)
    chance(rng)
    assert(#grid:cycles({ patterns = { "toll" }, cycles = 1 }) > 0)
    grid:layout("hall")
    grid:add_node(2, 2, { label = "start" })
    grid:add_edge({ x = 2, y = 2 }, { x = 8, y = 4 }, { gate = "hidden" })
    assert(#grid:dead_ends() == 0)
    for _, plot in ipairs(grid:partition(params.ponds, { min_width = 6, min_height = 6 })) do
      local x, y = grid:random_cell("floor", plot)
      grid:set(x, y, "moss")
    end
    grid:vault("nook", { x = 2, y = 2, width = 3, height = 3 })
    grid:stamp(4, 4, "k.\n..", { legend = { k = { monster = "crow" } }, quarter_turns = 1, mirror = true })
    grid:place(8, 4, { item = "salve", contents = { "coin" }, counts = { 3 } })
    grid:protect({ x = 4, y = 4, width = 5, height = 2 })
    local distances = grid:distances(2, 2)
    assert(distances:at(3, 3) == 2 and #distances:route(3, 3) == 3)
    grid:set_entry(2, 2)
    grid:set_exit(distances:farthest())
    grid:allow_open_border()
  end,
})

patch.each("furnishing", function(furnishing)
  furnishing.hidden_doors = true
end)

patch.game("almanac", {
  defaults = { wait = false, take_exit = false, pick_up = false, health = false, messages = false, dungeon = false },
})

define.measure("paved", {
  name = "Paved",
  share = true,
  value = function(grid, level)
    assert(level.route_length >= 0 and #level.monsters >= 0 and grid:is_open(level.entry.x, level.entry.y))
    return grid:count("floor") / (grid.width * grid.height)
  end,
})
