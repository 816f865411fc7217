---@param targets void.Object[]
---@param score fun(target: void.Object): number
---@return void.Object
local function best(targets, score)
  local chosen = targets[1]
  for _, target in ipairs(targets) do
    if score(target) > score(chosen) then chosen = target end
  end
  return chosen
end

define.strategy("focus", {
  name = "Weakest first",
  choose = function(_, targets)
    return best(targets, function(target)
      return -target.health
    end)
  end,
})

define.strategy("disarm", {
  name = "Biggest guns first",
  choose = function(_, targets)
    return best(targets, function(target)
      return target.health > 0 and target.class.fire_power or -1
    end)
  end,
})

define.strategy("spread", {
  name = "Spread fire",
  choose = function(ship, targets)
    return targets[ship.id % #targets + 1]
  end,
})
