-- Nested rings of wall with one door in each, and the way on in the middle.

local CENTRED, DOORS_IN_LINE, SHARE_BOTTOM, SHARE_CORNER, NO_OUTER_WALL, IRREGULAR, EMPTY = 1, 2, 4, 8, 16, 32, 64

---How far each ring lies from the border along one axis, outermost first.
---@param size integer The grid's side.
---@param sides integer 2 if a ring has a wall at both ends of this axis, 1 if it shares the far one.
---@param rings integer
---@param rng Rng? Given for irregular spacing.
---@return integer[]
local function insets(size, sides, rings, rng)
  local spare = (size - 3) // sides - 2 * rings
  local found = {}
  for ring = 1, rings do
    found[ring] = rng and rng:int(0, spare) or ring * (size - 1) // (sides * rings + 1) - 2 * ring
  end
  table.sort(found)
  for ring = 1, rings do
    found[ring] = found[ring] + 2 * ring -- a wall and a corridor for each ring, at least
  end
  return found
end

define.layout("onion", {
  description = "Nested rings of wall with one door in each, and the way on in the middle.",
  symmetry = 0,
  min_size = 7,
  random_pick = true,
  params = {
    layoutoptions1 = {
      type = "integer",
      min = 0,
      max = 127,
      optional = true,
      doc = "A sum of: 1 centred, 2 doors in a line, 4 rings share the bottom, 8 rings share the bottom right, "
        .. "16 no outer wall, 32 irregular spacing, 64 one empty room. 0: random.",
    },
    layoutoptions2 = { type = "integer", min = 0, max = 200, optional = true, doc = "Rings, if they fit. 0: random." },
  },
  generate = function(grid, params, rng)
    local width, height = grid.width, grid.height
    local options = params.layoutoptions1 or 0
    if options == 0 then options = rng:pick({ 0, DOORS_IN_LINE }) + rng:pick({ 0, IRREGULAR }) end
    if options & (CENTRED | SHARE_BOTTOM | SHARE_CORNER) == 0 then
      options = options + rng:pick({ CENTRED, SHARE_BOTTOM, SHARE_CORNER })
    end

    grid:fill("floor")
    if options & NO_OUTER_WALL == 0 then
      grid:outline("wall")
    else
      grid:allow_open_border()
    end
    if options & EMPTY ~= 0 then return end

    local most = (math.min(width, height) - 2) // 5
    local rings = math.min(params.layoutoptions2 or 0, most)
    if rings == 0 then rings = rng:int((most + 1) // 2, most) end

    local has_right = options & SHARE_CORNER == 0
    local has_bottom = has_right and options & SHARE_BOTTOM == 0
    local jitter = options & IRREGULAR ~= 0 and rng or nil
    local across = insets(width, has_right and 2 or 1, rings, jitter)
    local down = insets(height, has_bottom and 2 or 1, rings, jitter)
    local middle_x = (width + 1 + (has_right and 0 or across[rings])) // 2
    local middle_y = (height + 1 + (has_bottom and 0 or down[rings])) // 2

    local sides = { "top", "left" }
    if has_right then table.insert(sides, "right") end
    if has_bottom then table.insert(sides, "bottom") end
    local in_line = options & DOORS_IN_LINE ~= 0
    local side = rng:pick(sides)

    for ring = 1, rings do
      -- A side that the rings share lies just off the grid, where nothing is drawn.
      local left, right = 1 + across[ring], has_right and width - across[ring] or width + 1
      local top, bottom = 1 + down[ring], has_bottom and height - down[ring] or height + 1
      grid:outline("wall", { x = left, y = top, width = right - left + 1, height = bottom - top + 1 })

      local x, y = middle_x, middle_y
      if not in_line then
        side = rng:pick(sides)
        x, y = rng:int(left + 1, math.min(right, width) - 1), rng:int(top + 1, math.min(bottom, height) - 1)
      end
      grid:set(({ left = left, right = right })[side] or x, ({ top = top, bottom = bottom })[side] or y, "door")
    end
    grid:set_entry(has_right and rng:pick({ 2, width - 1 }) or 2, has_bottom and rng:pick({ 2, height - 1 }) or 2)
    grid:set_exit(middle_x, middle_y)
  end,
})
