local combat = require("combat")
local mana = require("play.mana")

--- The bot's rules for danger.
local fighting = {}

local ENEMY = { enemy = true }
local BOLTS = { "base:WATER_BOLT", "base:FIRE_BOLT", "base:MAGIC_MISSILE" }
--- The turns for which it goes after one enemy without coming to blows.
local CHASE = 30
--- The turns on a level after which it lets breeders be.
local WEEDING = 400

---@param player Entity
---@param id string
---@param target? Entity
---@return Action?
local function cast(player, id, target)
  for _, known in ipairs(player.spells) do
    if known == id and mana.of(player) >= defs.get("spell", id).cost then
      return act.perform("invoke", { spell = id, target = target })
    end
  end
end

---@param player Entity
---@param id string
---@return Action?
local function use(player, id)
  local item = player:contents({ def = id })[1]
  return item and act.use(item)
end

---@type base.BotRule
function fighting.survive(player)
  if player.hp > player.max_hp * 0.35 then return end
  local threatened = player:nearest(ENEMY) or player:has_status("poisoned")
  if not threatened then return end
  return use(player, "healing_potion")
    or cast(player, "base:HEAL")
    or player:nearest({ enemy = true, within = 1 }) and use(player, "escape_scroll")
    or nil
end

--- Steps off a cell where a blow is about to land, towards the nearest that is safe.
---@type base.BotRule
function fighting.dodge(player)
  local level = player.location
  if not level:is_dangerous(player) or level:terrain_at(player).dangerous then return end
  for _, cell in ipairs(level:cells_near(player, 2)) do
    if level:is_free(cell) and not level:is_dangerous(cell) and player:step_towards(cell) then
      return act.move_towards(cell)
    end
  end
end

--- Against a unique it spends what it has saved.
---@param player Entity
---@return Action?
local function brace(player)
  return not player:has_status("mighty") and use(player, "might_potion")
    or not player:has_status("blessed") and use(player, "blessing_scroll")
    or not player:has_status("resist_air") and use(player, "resistance_potion")
    or not player:has_status("hasted") and use(player, "haste_potion")
    or nil
end

---@param player Entity
---@param enemy Entity
---@return Action?
local function from_afar(player, enemy)
  if not combat.has_clear_shot(player, enemy) then return end
  local adjacent = player:distance_to(enemy) == 1
  for _, bolt in ipairs((player.spell_power > 0 or not adjacent) and BOLTS or {}) do
    local element = bolt:match(":(%u+)_BOLT")
    local action = not (element and enemy:has_flag("IMMUNE_" .. element)) and cast(player, bolt, enemy)
    if action then return action end
  end
  if not adjacent and combat.blow(player, "shoot") then return act.perform("shoot", { target = enemy }) end
end

---@type base.BotRule
function fighting.fight(player, memory)
  local enemy = player:nearest(ENEMY)
  local hidden = not enemy and player:nearest({ enemy = true, within = 1, unseen = true, asleep = false })
  if hidden then return act.attack(hidden) end
  if not enemy then return end
  local gap = player:distance_to(enemy)
  -- A sleeper can wait until the bot has rested.
  if enemy.asleep and gap > 1 and player.hp < player.max_hp * 0.8 then return end
  -- Breeders can come as fast as it kills them.
  if gap > 1 and enemy:has_flag("BREED_MULTIPLY") and world.turn - memory.arrived > WEEDING then return end
  local data = enemy.data
  data.chased = gap == 1 and 0 or (data.chased or 0) + 1
  if data.chased > CHASE then return end
  local action = enemy.unique and gap <= 2 and brace(player) or from_afar(player, enemy)
  if action or gap == 1 then return action or act.attack(enemy) end
  if not player:can_travel_to(enemy) then return end
  -- It goes on to the spot when the enemy is lost from view, or it would dither at the edge of sight.
  memory.goal = { x = enemy.x, y = enemy.y }
  local dx, dy = player:step_towards(enemy)
  local step = dx and { x = player.x + dx, y = player.y + dy }
  local marked = step and player.location:is_dangerous(step) and not player.location:terrain_at(step).dangerous
  return marked and act.wait() or act.travel(enemy)
end

return fighting
