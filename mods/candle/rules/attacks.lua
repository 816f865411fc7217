--- To walk is to attack, for the player, shadows and monsters alike.
---@class candle.attacks
local attacks = {}

local RANGE = 6
--- A shadow reaches no foe this far from the player.
local SHADOW_REACH = 9
local MONSTER = { kind = "monster" }

--- The eight directions, going round.
attacks.WAYS = { { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } }

---@param attacker Entity
---@param target Entity
---@return boolean
local function may_hit(attacker, target)
  if not attacker:is_enemy(target) then return false end
  if not attacker:has_tag("shadow") then return true end
  local player = world.player
  local away = player:distance_to(target)
  return away < SHADOW_REACH and (away <= player.feels or player:can_see(target))
end

--- The first monster along a direction that `wanted` accepts, up to a wall. Also the last cell reached.
---@param level Level
---@param from Entity|Cell
---@param dx integer
---@param dy integer
---@param range integer
---@param wanted fun(monster: Entity): boolean
---@return Entity?, Cell
function attacks.first_along(level, from, dx, dy, range, wanted)
  local last = { x = from.x, y = from.y }
  for step = 1, range do
    local cell = { x = from.x + step * dx, y = from.y + step * dy }
    if not level:is_free(cell) then
      local monster = level:entities_at(cell, MONSTER)[1]
      if not monster and (level:terrain_at(cell) or { solid = true }).solid then break end
      if monster and wanted(monster) then return monster, cell end
    end
    last = cell
  end
  return nil, last
end

--- Whom a missile from a cell would hit.
---@param attacker Entity
---@param from Entity|Cell
---@param dx integer
---@param dy integer
---@return Entity?, Cell
function attacks.missile_target(attacker, from, dx, dy)
  return attacks.first_along(attacker.location, from, dx, dy, RANGE, function(monster)
    return may_hit(attacker, monster)
  end)
end

--- Whom a melee attack would hit: those ahead, and 45 degrees to either side.
---@param attacker Entity
---@param dx integer
---@param dy integer
---@return Entity[]
function attacks.melee_targets(attacker, dx, dy)
  local targets = {}
  for _, other in ipairs(attacker:around({ enemy = true, within = 1, unseen = true })) do
    local ox, oy = attacker:direction_to(other)
    if math.abs(ox - dx) + math.abs(oy - dy) <= 1 and may_hit(attacker, other) then targets[#targets + 1] = other end
  end
  return targets
end

---@param attacker Entity
---@param target Entity
---@param power integer
---@param is_missile boolean
local function land(attacker, target, power, is_missile)
  local told = { other = target, colour = target.is_player and "#e8806a" or nil }
  if attacker:has_status("fear") and attacker:distance_to(target) == 1 then
    attacker:narrate("{The} {dares|dare} not hit {other}.", told)
    return
  end
  local damage = attacker:has_status("weak") and power // 4 or power
  if is_missile and target:has_status("reflect") then
    attacker:narrate("{The} {shoots|shoot} {other}, and the shot comes back!", told)
    attacker:damage(damage, { source = target })
  else
    local lost = target:damage(damage, { source = attacker })
    attacker:narrate(
      (is_missile and "{The} {shoots|shoot}" or "{The} {hits|hit}") .. " {other} for " .. lost .. ".",
      told
    )
  end
end

---@param attacker Entity
---@param dx integer
---@param dy integer
---@param is_melee boolean Might makes it both.
local function attack(attacker, dx, dy, is_melee)
  local both = attacker:has_status("might")
  for _, target in ipairs((is_melee or both) and attacks.melee_targets(attacker, dx, dy) or {}) do
    land(attacker, target, attacker.melee_power, false)
  end
  if (is_melee and not both) or attacker.missile_power == 0 then return end
  local target, cell = attacks.missile_target(attacker, attacker, dx, dy)
  if not target then return end
  attacker:show_missile(cell, "*", attacker.colour)
  attacker:play_sound("spark")
  land(attacker, target, attacker.missile_power, true)
end

local STEP = { type = "integer", min = -1, max = 1 }

-- A wall occupies its cell too, so walking into one strikes to either side of it.
define.action("walk", {
  params = { dx = STEP, dy = STEP },
  perform = function(walker, way)
    local cell = { x = walker.x + way.dx, y = walker.y + way.dy }
    local is_free = walker.location:is_free(cell)
    if is_free and not (walker.stationary or walker:has_status("stun")) then walker:move_to(cell) end
    if walker.is_player then state.walking = { dx = way.dx, dy = way.dy } end
    attack(walker, way.dx, way.dy, not is_free)
  end,
})

define.action("stay", { time = 0.5, perform = function() end })

-- So that a behaviour written with the engine's own `act.move` or `act.attack` attacks by these rules too.
on("move", function(event)
  local walker = event.entity
  if walker:has_status("stun") then walker:move_to({ x = walker.x - event.dx, y = walker.y - event.dy }) end
  if walker.is_player then state.walking = { dx = event.dx, dy = event.dy } end
  attack(walker, event.dx, event.dy, false)
end)

on("attack", function(event)
  event:cancel()
  local dx, dy = event.attacker:direction_to(event.target)
  attack(event.attacker, dx, dy, true)
end)

-- Nobody regenerates. A kill is the only cure.
on("death", function(event)
  local victim, killer = event.victim, event.killer
  victim:narrate(victim:has_tag("shadow") and "{The} is torn apart." or "{The} {dies|die}.", { colour = "#ffc86e" })
  if not (killer and killer.valid and killer.faction == 0 and victim.faction ~= 0) then return end
  state.kills = (state.kills or 0) + 1
  world.player:heal(world.player.max_hp)
  for _, shadow in ipairs(world:entities({ tag = "shadow" })) do
    shadow:heal(shadow.max_hp)
  end
end)

return attacks
