--- The room that one star needs is about this far across.
local SPACING = 13

---@param angle number
---@param radius number
---@return table
local function polar(angle, radius)
  return { x = 1.3 * radius * math.cos(angle), y = radius * math.sin(angle) }
end

define.galaxy("cluster", {
  name = "Cluster",
  description = "Stars all about, and neighbours on every side.",
  place = function(_, count)
    return polar(2 * math.pi * math.random(), SPACING * math.sqrt(count * math.random() / 2.5))
  end,
})

define.galaxy("ring", {
  name = "Ring",
  description = "Two neighbours each, and a wide emptiness in the middle.",
  place = function(index, count)
    return polar(2 * math.pi * index / count, SPACING * (count / 9 + math.random()))
  end,
})

define.galaxy("spiral", {
  name = "Spiral",
  description = "Two arms round a crowded core.",
  place = function(index, count)
    local along = index / count
    return polar(
      math.pi * (index % 2 + 1.5 * along) + 0.4 * math.random(),
      SPACING * (0.5 + along * math.sqrt(count) * 0.7)
    )
  end,
})
