local colours = require("rules.colours")

--- Moves by magic, and only to where one could have walked, so that nobody lands in a sealed vault.
---@class base.teleport
local teleport = {}

---@param entity Entity
---@param cell Cell?
---@param leaving string
---@return boolean
local function jump(entity, cell, leaving)
  if not cell then return false end
  entity:narrate(leaving, { colour = colours.magic })
  return entity:move_to(cell)
end

--- Sends an entity 15 steps off or more, or as a last resort anywhere.
---@param entity Entity Who goes.
---@return boolean # False if there is nowhere to go.
function teleport.far(entity)
  local level = entity.location
  local cell = level:random_cell({ from = entity, min_steps = 15 }) or level:random_cell({ from = entity })
  return jump(entity, cell, "{The} {vanishes|are suddenly elsewhere}.")
end

--- Sends an entity three to six steps off.
---@param entity Entity Who goes.
---@return boolean # False if there is nowhere to go.
function teleport.blink(entity)
  local cell = entity.location:random_cell({ from = entity, min_steps = 3, max_steps = 6 })
  return jump(entity, cell, "{The} {blinks|blink} away.")
end

return teleport
