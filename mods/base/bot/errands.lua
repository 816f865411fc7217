local keeping = require("bot.keeping")
local listing = require("play.listing")
local quest = require("dungeon.quest")
local shop = require("play.shop")
local treasure = require("things.treasure")

--- The bot's rules for getting on with the game.
local errands = {}

--- The turns after which it leaves a level that it has not finished exploring.
local PATIENCE = 900

--- Something peaceful may sit in the only corridor.
---@type base.BotRule
function errands.force_way(player, memory)
  local spot = player.x * 1000 + player.y
  memory.stood, memory.spot = memory.spot == spot and memory.stood + 1 or 0, spot
  local blocker = memory.stood > 10 and player:nearest({ kind = "monster", within = 1 })
  if blocker and blocker.faction ~= 0 then return act.attack(blocker) end
end

---@type base.BotRule
function errands.gather(player, memory)
  for _, item in ipairs(player:around({ kind = "item" })) do
    local wanted = item.portable or (item:is("chest") and not item.lock)
    if wanted and player:distance_to(item) == 0 then
      return item.portable and act.pick_up(item) or act.open(item)
    elseif wanted and not memory.goal and player:can_travel_to(item) then
      memory.goal = { x = item.x, y = item.y }
    end
  end
  -- Two goals at the two edges of sight could pull it to and fro for ever.
  memory.steps = memory.goal and (memory.steps or 0) + 1 or 0
  if memory.goal and memory.steps < 150 and player:can_travel_to(memory.goal) then return act.travel(memory.goal) end
  memory.goal = nil
end

--- Sells spare gear, and buys potions, food and whatever is better than it has.
---@param player Entity
local function haggle(player)
  for _, item in ipairs(player:contents({ field = "slot" })) do
    if not item.equipped then shop.sell(player, item) end
  end
  for _, item in ipairs(shop.stock(player)) do
    local staple = item:has_tag("healing") or item:is("escape_scroll")
    local short = item:is("ration") and #player:contents({ def = "ration" }) == 0
    for _ = 1, (staple or short or keeping.is_upgrade(player, item)) and item.count or 0 do
      if listing.gold(player) >= treasure.price(item) then shop.buy(player, item) end
    end
  end
end

---@type base.BotRule
function errands.trade(player, memory)
  if memory.traded == memory.arrived or listing.gold(player) == 0 then return end
  local keeper = player.location:entities({ def = "shopkeeper" })[1]
  if keeper and player:distance_to(keeper) > 1 and player:step_towards(keeper) then return act.move_towards(keeper) end
  memory.traded, memory.sorted = memory.arrived, nil
  if keeper and player:distance_to(keeper) == 1 then haggle(player) end
end

---@type base.BotRule
function errands.press_on(player, memory)
  local level = player.location
  local way = quest.way_on(level)
  local hurried = level.branch == "base:town" or world.turn - memory.arrived > PATIENCE
  local can_leave = way and (player:distance_to(way) == 0 or player:can_travel_to(way))
  if not (hurried and can_leave) and player:can_explore() then return act.explore() end
  if way and can_leave then return player:distance_to(way) == 0 and act.take_exit() or act.travel(way) end
end

--- With nowhere left to go, it goes back for a key that it passed by. Failing that, it searches here and there for a
--- hidden door, or for a boss that has wandered off.
---@type base.BotRule
function errands.rummage(player, memory)
  for _, key in ipairs(player.location:entities({ field = "unlocks" })) do
    if player:can_travel_to(key) then return act.travel(key) end
  end
  memory.goal = player.location:random_cell()
  return act.perform("search")
end

return errands
