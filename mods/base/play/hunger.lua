local colours = require("rules.colours")

--- Food is plentiful, and corpses are no substitute for it. Hunger is there to end a rest that would never end.
---@class base.hunger
local hunger = {}

local FULL, HUNGRY, CORPSE = 3000, 400, 25

--- The turns until an entity starves.
---@param eater Entity
---@return integer
function hunger.left(eater)
  return (eater.data.fed_until or FULL) - world.turn
end

---@param eater Entity
---@return boolean
function hunger.is_hungry(eater)
  return hunger.left(eater) <= HUNGRY
end

---@param eater Entity
---@return boolean
function hunger.is_starving(eater)
  return hunger.left(eater) <= 0
end

---@param eater Entity
---@param turns integer
function hunger.feed(eater, turns)
  eater.data.fed_until = world.turn + math.min(FULL, math.max(0, hunger.left(eater)) + turns)
end

on("eat", function(event)
  hunger.feed(event.actor, CORPSE)
end, { only_players = true })

on("turn", function(event)
  local player = world.player
  local left = hunger.left(player)
  if left == HUNGRY or left == 0 then
    message(left == 0 and "You are starving!" or "You are getting hungry.", colours.harm)
    player:disturb()
  elseif left < 0 and event.turn % 10 == 0 then
    player:damage(1 + player.max_hp // 50, { cause = "hunger" })
  end
end)

return hunger
