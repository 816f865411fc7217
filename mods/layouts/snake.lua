-- Parallel walls with their doors at alternating ends, so that the route crosses every strip between them.

define.layout("snake", {
  description = "Parallel walls with doors at alternating ends, so that the route crosses every strip.",
  symmetry = 0,
  min_size = 7,
  random_pick = true,
  generate = function(grid, _, rng)
    -- It is worked out as if the strips lay in rows: `along` a strip, and `across` them all.
    local upright, flipped = rng:chance(0.5), rng:chance(0.5)
    local length = upright and grid.height or grid.width
    local breadth = upright and grid.width or grid.height

    ---@param along integer
    ---@param across integer
    ---@return integer x
    ---@return integer y
    local function cell(along, across)
      if flipped then along = length + 1 - along end
      if upright then return across, along end
      return along, across
    end

    ---Draws a wall between two cells, with a door on a third.
    ---@param from integer[]
    ---@param to integer[]
    ---@param door integer[]
    local function wall(from, to, door)
      grid:line(from[1], from[2], to[1], to[2], "wall")
      grid:set(door[1], door[2], "door")
    end

    -- With an odd number of strips, the route ends in the corner opposite its start.
    local strips = math.max(3, (breadth - 1) // rng:int(4, 7) | 1)
    local rooms = rng:chance(0.5) and math.max(2, length // rng:int(9, 16)) or 1

    grid:fill("floor", grid.interior)
    for strip = 1, strips do
      local near, far = 1 + (strip - 1) * (breadth - 1) // strips, 1 + strip * (breadth - 1) // strips
      if strip < strips then
        wall({ cell(1, far) }, { cell(length, far) }, { cell(strip % 2 == 1 and length - 1 or 2, far) })
      end
      for room = 1, rooms - 1 do
        local sway = length // rooms // 4
        local along = 1 + room * (length - 1) // rooms + rng:int(-sway, sway)
        wall({ cell(along, near) }, { cell(along, far) }, { cell(along, rng:int(near + 1, far - 1)) })
      end
    end
    grid:set_entry(cell(2, 2))
    grid:set_exit(cell(length - 1, breadth - 1))
  end,
})
