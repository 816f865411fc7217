--- Monsters that others bring into play: bred, summoned or risen. Each knows its generation, so that every chain ends.
---@class base.offspring
local offspring = {}

--- Those of this generation bring no more.
local LAST = 3

--- 0 for a monster that nothing brought, and for its corpse.
---@param entity Entity
---@return integer
function offspring.generation(entity)
  return entity.data.generation or 0
end

--- Spawns a waking monster by a parent, which may be a corpse. Nothing if the line has ended or there is no room.
---@param parent Entity
---@param what string|Definition
---@param values? table
---@return Entity?
function offspring.spawn(parent, what, values)
  local generation, level = offspring.generation(parent) + 1, parent.location
  if generation > LAST or not level then return end
  local child = level:spawn(what, parent, values)
  if child then
    child.asleep = false
    child.data.generation = generation
  end
  return child
end

return offspring
