local hunger = require("play.hunger")
local mana = require("play.mana")
local treasure = require("things.treasure")

--- The bot's rules for looking after itself.
local keeping = {}

--- How much the bot thinks of a piece of gear.
---@param item Entity
---@return number
local function rating(item)
  return item.level + 2 * item.grade + treasure.price(item) / 10000
end

--- Whether an item is better than what the player has in its slot.
---@param player Entity
---@param item Entity
---@return boolean
function keeping.is_upgrade(player, item)
  if not item.slot or item.equipped then return false end
  for _, worn in ipairs(player:contents({ field = "slot" })) do
    if worn.equipped and worn.slot == item.slot then return rating(item) > rating(worn) end
  end
  return true
end

---@type base.BotRule
function keeping.eat(player)
  local food = hunger.is_hungry(player) and player:contents({ tag = "food" })[1]
  if food then return act.use(food) end
  local corpse = player:nearest({ kind = "corpse", within = 0 })
  -- It trusts only the flesh of animals.
  local was = corpse and corpse.was
  if corpse and was and was.type == "animal" and player.hp > player.max_hp / 2 then return act.eat(corpse) end
end

--- It looks through its pack only when that has changed.
---@type base.BotRule
function keeping.equip(player, memory)
  local items = player:contents({ kind = "item" })
  if memory.sorted == #items then return end
  for _, item in ipairs(items) do
    if keeping.is_upgrade(player, item) then return act.use(item) end
    if item:has_tag("book") and not item.data.read then
      item.data.read = true
      return act.use(item)
    end
  end
  memory.sorted = #items
end

---@type base.BotRule
function keeping.rest(player)
  local tired = player.hp < player.max_hp * 0.85 or mana.of(player) < player.max_mana * 0.6
  if tired and not hunger.is_starving(player) and not player:nearest({ enemy = true, asleep = false }) then
    return act.wait()
  end
end

return keeping
