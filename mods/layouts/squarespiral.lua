-- One winding route through every room, from a corner to the centre. It walls off a strip along one side of the
-- level, then along the next side of what is left, and so on round.

local LEFT, TOP, RIGHT, BOTTOM = 0, 1, 2, 3
local INWARDS = { [LEFT] = 1, [TOP] = 1, [RIGHT] = -1, [BOTTOM] = -1 }

---Orders a position across a side and one along it as x and y.
---@param side integer
---@param across integer
---@param along integer
---@return integer x
---@return integer y
local function cell(side, across, along)
  if side == LEFT or side == RIGHT then return across, along end
  return along, across
end

define.layout("squarespiral", {
  description = "One winding route through every room, from a corner to the centre.",
  symmetry = 0,
  min_size = 7,
  random_pick = true,
  generate = function(grid, _, rng)
    local width, height = grid.width, grid.height
    local most = math.max(1, (math.min(width, height) - 4) // 6)
    local coils = rng:int((most + 1) // 2, most)
    local lane_x, lane_y = (width - 1) // (2 * coils + 1) - 1, (height - 1) // (2 * coils + 1) - 1
    local lane = { [LEFT] = lane_x, [TOP] = lane_y, [RIGHT] = lane_x, [BOTTOM] = lane_y }
    -- The outermost open cells of what is left.
    local edge = { [LEFT] = 2, [TOP] = 2, [RIGHT] = width - 1, [BOTTOM] = height - 1 }
    local side, spin = rng:int(LEFT, BOTTOM), rng:pick({ -1, 1 })

    grid:fill("floor", grid.interior)
    grid:set_entry(cell(side, edge[side], edge[(side - spin) % 4]))
    for _ = 1, 4 * coils do
      local behind, ahead = (side - spin) % 4, (side + spin) % 4
      local across = edge[side] + INWARDS[side] * lane[side]
      local from_x, from_y = cell(side, across, edge[behind])
      local to_x, to_y = cell(side, across, edge[ahead])
      grid:line(from_x, from_y, to_x, to_y, "wall")
      -- The door is at the far end, where the next strip begins.
      local door_x, door_y = cell(side, across, edge[ahead] + INWARDS[ahead] * (lane[ahead] // 2))
      grid:set(door_x, door_y, "door")
      edge[side] = across + INWARDS[side]
      side = ahead
    end
    grid:set_exit((width + 1) // 2, (height + 1) // 2)
  end,
})
