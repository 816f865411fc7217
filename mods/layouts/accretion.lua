-- Rooms grow one from another into a tree. Shortcuts then make loops in it, and lakes are laid over it.

---@param default number
---@param max number
---@param doc string
---@return table
local function amount(default, max, doc)
  return { type = "number", default = default, min = 0, max = max, doc = doc }
end

define.layout("accretion", {
  description = "Rooms of mixed shapes grown one from another, with loops and lakes.",
  params = {
    room_size = { type = "integer", default = 15, min = 6, max = 30, doc = "How wide the largest room is." },
    rectangles = amount(4, 10, "The weight of rectangular rooms."),
    crosses = amount(3, 10, "The weight of rooms in the shape of a cross, a T or an L."),
    circles = amount(1, 10, "The weight of round rooms."),
    caves = amount(2, 10, "The weight of rooms with rough edges."),
    hallways = amount(0.3, 1, "The chance that a room lies at the end of a hallway."),
    doors = amount(0.7, 1, "The chance that a doorway has a door."),
    detour = { type = "integer", default = 30, min = 10, max = 60, doc = "A longer walk round a wall gets a shortcut." },
    flooded = amount(0.08, 0.3, "The share that is lake."),
    lake = {
      type = "id",
      kind = "terrain",
      optional = true,
      doc = "What fills the lakes. Unset: they are dry caverns.",
    },
    shore = { type = "id", kind = "terrain", optional = true, doc = "What lies round them. Unset: floor." },
  },
  generate = function(grid, params)
    grid:accrete({
      size = params.room_size,
      rectangles = params.rectangles,
      crosses = params.crosses,
      circles = params.circles,
      caves = params.caves,
      hallways = params.hallways,
      doors = params.doors,
    })
    grid:shortcuts({ distance = params.detour, doors = params.doors })
    grid:lakes(params.lake or "floor", { share = params.flooded, shore = params.shore })
  end,
})
