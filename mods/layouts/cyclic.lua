-- Loops of rooms with locks, keys, one-way ways and short cuts. The loops are the patterns of cycle_patterns.lua.

define.layout("cyclic", {
  description = "Loops of rooms with locks, keys, one-way ways and short cuts, planned as a graph.",
  xsize = 64,
  ysize = 40,
  min_size = 18,
  params = {
    patterns = {
      type = "list",
      of = { type = "id", kind = "cycle_pattern" },
      optional = true,
      doc = "The patterns to choose from, such as `lock_and_key plunge`. Unset: all.",
    },
    cycles = { type = "integer", min = 1, max = 30, optional = true, doc = "Loops at most. Unset: as many as fit." },
    cycle_size = { type = "integer", min = 3, max = 20, default = 7, doc = "About how many rooms make a loop." },
    room_size = { type = "integer", min = 3, max = 16, default = 7, doc = "About how wide a room is." },
    side_rooms = { type = "number", min = 0, max = 1, default = 0.5, doc = "The share of spare ground that is used." },
    caves = { type = "number", min = 0, max = 1, default = 0.1, doc = "The share of rooms that are rough caves." },
    doors = { type = "number", min = 0, max = 1, default = 0.5, doc = "The chance of a plain door in a passage." },
  },
  generate = function(grid, params)
    local built = 1 - params.caves
    grid:cycles({
      patterns = params.patterns,
      cycles = params.cycles,
      cycle_size = params.cycle_size,
      room_size = params.room_size,
      side_rooms = params.side_rooms,
      doors = params.doors,
      shapes = {
        box = 5 * built,
        pillars = 2 * built,
        octagon = built,
        round = built,
        cross = built,
        cave = 10 * params.caves,
      },
    })
  end,
})
