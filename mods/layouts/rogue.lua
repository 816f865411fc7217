-- Rooms in solid rock, joined by narrow corridors, with doors where the two meet.

local RECTANGULAR, ROUND = 1, 2

---Picks where a room lies along one axis of its plot, whose last cell stays rock.
---@param start integer
---@param length integer
---@param longest integer
---@param rng Rng
---@return integer start
---@return integer length
local function fit(start, length, longest, rng)
  local most = math.min(length - 1, longest)
  local size = rng:int(math.max(3, most * 2 // 3), most)
  return start + rng:int(0, length - 1 - size), size
end

define.layout("rogue", {
  description = "Rooms in solid rock, joined by narrow corridors, with doors where the two meet.",
  min_size = 5,
  random_pick = true,
  params = {
    layoutoptions1 = {
      type = "integer",
      min = 0,
      max = 3,
      optional = true,
      doc = "0 a third of the rooms round, 1 rectangular rooms, 2 round rooms, 3 as for 0.",
    },
  },
  generate = function(grid, params, rng)
    local round_share = ({ [RECTANGULAR] = 0, [ROUND] = 1 })[params.layoutoptions1 or 0] or (1 / 3)
    local area = grid.width * grid.height
    -- 6 to 15 rooms up to about 70 by 70, and then more with the area.
    local fewest = math.max(6, area // 350)
    local rooms = rng:int(fewest, math.max(fewest, math.min(15, area // 80)))

    -- Plots beyond the rooms get a single cell, where corridors bend and fork.
    local plots = grid:partition(rooms + rooms // 3, {
      rect = { x = 2, y = 2, width = grid.width - 1, height = grid.height - 1 },
      min_width = area < 500 and 4 or 6,
      min_height = area < 500 and 4 or 6,
    })
    for index, plot in ipairs(rng:shuffle(plots)) do
      local x, width = fit(plot.x, plot.width, 16, rng)
      local y, height = fit(plot.y, plot.height, 11, rng)
      if index > rooms then
        grid:set(x + width // 2, y + height // 2, "floor")
      elseif rng:chance(round_share) then
        local radius_x, radius_y = (width - 1) / 2, (height - 1) / 2
        grid:ellipse(x + radius_x, y + radius_y, radius_x, radius_y, "floor")
      else
        grid:fill("floor", { x = x, y = y, width = width, height = height })
      end
    end

    grid:connect({ loops = 0.4, doorways = true })
    grid:prune()
    grid:doors()
  end,
})
