--- Paces a special attack.
---@class base.cooldown
local cooldown = {}

--- The schema of a behaviour's `every` param.
---@param default integer
---@return Schema
function cooldown.every(default)
  return { type = "integer", default = default, min = 1, max = 100, doc = "The turns from one use to the next." }
end

--- The nearest enemy in range, unless the attack was used too lately.
---@param self Entity
---@param memory table
---@param within integer
---@return Entity?
function cooldown.target(self, memory, within)
  if world.turn >= (memory.ready or 0) then return self:nearest({ enemy = true, within = within }) end
end

---@param params table
---@param memory table
function cooldown.start(params, memory)
  memory.ready = world.turn + params.every
end

return cooldown
