-- One corridor that winds through rock, from the entry at its outer end to the way on at its centre.

local REGULAR, FINE, STRETCHED = 1, 2, 4
local CLOSEST = 3 -- coils any closer would touch
local POINTS_PER_COIL = 16

define.layout("spiral", {
  description = "One corridor that winds through rock to the way on at its centre.",
  symmetry = 0,
  min_size = 9,
  random_pick = true,
  params = {
    layoutoptions1 = {
      type = "integer",
      min = 0,
      max = 7,
      optional = true,
      doc = "A sum of: 1 evenly spaced coils, 2 as many coils as fit, 4 stretched to fill the level. 0: random.",
    },
  },
  generate = function(grid, params, rng)
    local options = params.layoutoptions1 or 0
    if options == 0 then options = rng:int(1, 7) end

    local centre_x, centre_y = (grid.width + 1) / 2, (grid.height + 1) / 2
    local radius = math.min(centre_x, centre_y) - 2
    local stretch_x, stretch_y = 1, 1
    if options & STRETCHED ~= 0 then
      stretch_x, stretch_y = (centre_x - 2) / radius, (centre_y - 2) / radius
    end
    local coils = radius / CLOSEST
    if options & FINE == 0 then coils = math.max(1, coils * rng:float(0.55, 0.75)) end

    -- The room that the coils do not need is shared out evenly, or else mostly among the outer ones.
    local spare = radius - CLOSEST * coils
    local last_angle, spin = rng:float(0, 2 * math.pi), rng:pick({ -1, 1 })
    local count = math.ceil(coils * POINTS_PER_COIL)
    local points = {}
    for index = 0, count do
      local along = index / count
      local reach = along * (CLOSEST * coils + spare * (options & REGULAR ~= 0 and 1 or along))
      local angle = last_angle + spin * (1 - along) * coils * 2 * math.pi
      points[index + 1] = {
        x = centre_x + stretch_x * reach * math.cos(angle),
        y = centre_y + stretch_y * reach * math.sin(angle),
      }
    end
    grid:curve(points, "floor")

    grid:set_exit(math.floor(centre_x + 0.5), math.floor(centre_y + 0.5))
    grid:set_entry(math.floor(points[#points].x + 0.5), math.floor(points[#points].y + 0.5))
    if rng:chance(0.5) then grid:doors({ where = "gaps", chance = 0.2 }) end
  end,
})
