--- A player for previews and `tallow run`. The first rule that has something to do decides.

local errands = require("bot.errands")
local fighting = require("bot.fighting")
local keeping = require("bot.keeping")

---@alias base.BotRule fun(player: Entity, memory: table): Action?

---@type base.BotRule[]
local RULES = {
  fighting.survive,
  fighting.dodge,
  fighting.fight,
  keeping.eat,
  keeping.equip,
  keeping.rest,
  errands.force_way,
  errands.gather,
  errands.trade,
  errands.press_on,
  errands.rummage,
}

---@param player Entity
---@param memory table
---@return Action?
return function(player, memory)
  if memory.level ~= player.location then
    memory.level, memory.arrived, memory.goal = player.location, world.turn, nil
  end
  for _, rule in ipairs(RULES) do
    local action = rule(player, memory)
    if action then return action end
  end
end
