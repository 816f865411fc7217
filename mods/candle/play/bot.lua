-- A player for previews and `tallow run`. It makes for the stairs, and fights what comes with shadows and scrolls.

local attacks = require("rules.attacks")
local enchantments = require("rules.enchantments")
local scrolls = require("rules.scrolls")
local shadows = require("rules.shadows")

---@param dx integer
---@param dy integer
---@return Action
local function walk(dx, dy)
  return act.perform("walk", { dx = dx, dy = dy })
end

--- The damage that the player can expect to take before these foes are dead.
---@param player Entity
---@param foes Entity[]
---@return number
local function threat(player, foes)
  local each_turn = 0
  for _, foe in ipairs(foes) do
    each_turn = each_turn + math.max(foe.melee_power, foe.missile_power) * foe.speed / 10
  end
  return each_turn * math.ceil(foes[1].hp / player.melee_power)
end

--- In danger it reads what it has: a healthy scroll on itself, or a harmful one on a foe in line.
---@param player Entity
---@param foe Entity
---@return Action?
local function read(player, foe)
  local dx, dy = player:direction_to(foe)
  for _, scroll in ipairs(player:contents({ kind = "item" })) do
    local idle = state.known[scroll.def.id] and (scroll:is("antimagic") or scroll:is("teleport") and player.hp > 10)
    if scroll.healthy and not idle and not enchantments.of(player) then
      return act.perform("read", { scroll = scroll, dx = 0, dy = 0 })
    elseif not scroll.healthy and not enchantments.of(foe) and scrolls.target(player, dx, dy) == foe then
      return act.perform("read", { scroll = scroll, dx = dx, dy = dy })
    end
  end
end

--- The damage that one would deal by walking a way.
---@param walker Entity
---@param dx integer
---@param dy integer
---@return integer
local function worth(walker, dx, dy)
  local cell = { x = walker.x + dx, y = walker.y + dy }
  if not walker.location:is_free(cell) then return #attacks.melee_targets(walker, dx, dy) * walker.melee_power end
  return attacks.missile_target(walker, cell, dx, dy) and walker.missile_power or 0
end

--- The step that deals the most, counting the shadows that will copy it.
---@param player Entity
---@return Action?
local function strike(player)
  local best, most = nil, 0
  for _, way in ipairs(attacks.WAYS) do
    local total = worth(player, way[1], way[2])
    for _, shadow in ipairs(shadows.all()) do
      total = total + worth(shadow, way[1], way[2])
    end
    if total > most then
      best, most = way, total
    end
  end
  return best and walk(best[1], best[2])
end

---@param player Entity
---@return Action?
local function fight(player)
  local foes = player:around({ enemy = true, within = 5 })
  if not foes[1] then return #shadows.all() > 0 and act.perform("destroy_shadows") or nil end
  local danger, gap = threat(player, foes), player:distance_to(foes[1])
  local wants_shadow = settings.bot_shadows and danger >= player.hp / 2 and #shadows.all() < shadows.MOST
  if wants_shadow and state.candle > 150 and shadows.birthplace(player) then return act.perform("create_shadow") end
  local action = danger >= player.hp and gap <= 2 and read(player, foes[1]) or strike(player)
  if action then return action end
  if gap == 2 and not foes[1].stationary and foes[1].missile_power == 0 then return act.perform("stay") end
  if #shadows.all() == 0 then return end
  -- Not `act.travel`, which would swap it with a shadow, as no player can.
  local dx, dy = player:step_towards(foes[1])
  return dx and dy and walk(dx, dy) or act.perform("stay")
end

---@param player Entity
---@return Cell?
local function goal(player)
  for _, cell in ipairs(player.location:cells_near(player, player.sight)) do
    if player.location:terrain_at(cell).id == "candle:gate" then return cell end
  end
end

---@param player Entity
---@param memory table
---@return Action?
return function(player, memory)
  local action = fight(player)
  if action then return action end
  local scroll = player:nearest({ kind = "item", within = 4 })
  if scroll and player:can_travel_to(scroll) then memory.goal = { x = scroll.x, y = scroll.y } end
  if memory.goal and player:can_travel_to(memory.goal) then return act.travel(memory.goal) end
  memory.goal = nil
  for _, exit in ipairs(player.location:exits()) do
    if exit.role == "onward" and player:distance_to(exit.cell) == 0 then return act.take_exit() end
    if exit.role == "onward" and player:can_travel_to(exit.cell) then return act.travel(exit.cell) end
  end
  local gate = #player.location:exits() == 1 and player.location.depth > 1 and goal(player)
  return gate and player:can_travel_to(gate) and act.travel(gate) or act.explore()
end
