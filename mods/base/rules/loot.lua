--- A random treasure of at most a level.
---@param level integer
---@return Definition?
local function treasure(level)
  local weights = {}
  for _, item in ipairs(defs.all("item")) do
    if item.frequency > 0 and item.level <= level and item.id ~= "base:gold" then weights[item] = item.frequency end
  end
  return world.rng:weighted(weights)
end

-- What a victim holds falls after these handlers, so its loot is only given to it here.
on("death", function(event)
  local victim = event.victim
  if victim:has_flag("DROP_CASH") then victim:give("gold", { count = math.random(2, 6 + 4 * victim.level) }) end
  local reach = victim:has_flag("DROP_ITEMS_UNCOMMON") and 2 or victim:has_flag("DROP_ITEMS_COMMON") and 0
  local item = reach and math.random(3) == 1 and treasure(victim.level + reach)
  if item then victim:give(item) end
end)
