--- Paces a special attack.
---@class base.cooldown
local cooldown = {}

--- The schema of a behaviour's `every` param.
---@param default integer The turns from one use to the next, from 1 to 100.
---@return Schema
function cooldown.every(default)
  return { type = "integer", default = default, min = 1, max = 100, doc = "The turns from one use to the next." }
end

--- The nearest enemy in range, unless the attack was used too lately.
---@param self Entity The attacker.
---@param memory table The behaviour's memory.
---@param within? number In steps. By default, as far as it sees.
---@return Entity?
function cooldown.target(self, memory, within)
  if world.turn >= (memory.ready or 0) then return self:nearest({ enemy = true, within = within }) end
end

--- Notes that the attack has been used, so that `target` finds nobody for a while.
---@param params { every: number } The behaviour's params.
---@param memory table The behaviour's memory.
function cooldown.start(params, memory)
  memory.ready = world.turn + params.every
end

return cooldown
