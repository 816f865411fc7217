local support = {}

--- A legend's entry for a monster that does nothing, unless these values say otherwise.
---@param values? table
---@return table
function support.dummy(values)
  local entry = { "moth", max_hp = 100, melee_power = 8, missile_power = 4, speed = 10, behaviours = { "linger" } }
  for key, value in pairs(values or {}) do
    entry[key] = value
  end
  return entry
end

--- The same, for one that comes for the player.
---@param values? table
---@return table
function support.hunter(values)
  local entry = support.dummy(values)
  entry.behaviours = { "stalk" }
  return entry
end

--- The health that each `m` of a scene has lost, in reading order, such as "8 0 8".
---@param scene Scene
---@param count integer
---@return string
function support.wounds(scene, count)
  local lost = {}
  for which = 1, count do
    lost[which] = 100 - scene:get("m", which).hp
  end
  return table.concat(lost, " ")
end

return support
