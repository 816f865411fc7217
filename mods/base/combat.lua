local colours = require("rules.colours")
local grudge = require("rules.grudge")
local hate = require("rules.hate")
local noise = require("noise")
local pronouns = require("rules.pronouns")

--- How blows and missiles land, for monsters and players alike.
--- It reads only fields, so equipment and statuses work by changing those. rules/harm.lua has armour and elements.
---@class base.combat
local combat = {}

---@class base.Blow
---@field dice string|integer Its damage, such as "2d6+1".
---@field method? string "hit" by default, or "shoot". It is also the verb for a player.
---@field effect? string The full id of a blow effect. By default, "base:HURT".
---@field verb? string The verb for a monster, such as "bites".

local FIGHT_NOISE = 6
local STRAY_CHANCE = 0.5

define.event("blow", {
  doc = "A blow or a missile has beaten its target's evasion, and is about to land.",
  cancellable = true,
  fields = {
    attacker = { type = "handle" },
    target = { type = "handle" },
    method = { type = "string", doc = '"hit" or "shoot".' },
    damage = { type = "number", doc = "Before armour." },
  },
})

--- One of a monster's blows of a method, at random.
---@param monster Entity|Definition Whose `blows` to choose from.
---@param method "hit"|"shoot" In melee, or with a missile.
---@return base.Blow? # Nothing if it has none.
function combat.blow(monster, method)
  local chosen, seen = nil, 0
  for _, blow in ipairs(monster.blows) do
    if blow.method == method then
      seen = seen + 1
      if seen == 1 or math.random(seen) == 1 then chosen = blow end
    end
  end
  return chosen
end

--- Gives a status. Whoever is held then gets some turns of its own before it can be held again.
---@param target Entity Who gets it.
---@param status string The full id of a status.
---@param turns? integer How long. By default, until it is removed.
---@return boolean # Whether it was given.
function combat.afflict(target, status, turns)
  if defs.get("status", status).id == "base:held" then
    if world.turn < (target.data.free_until or 0) then return false end
    target.data.free_until = world.turn + (turns or 0) + 10
  end
  target:add_status(status, turns)
  return true
end

--- Deals damage that needs no roll to hit, as from a spell or a trap.
---@param target Entity Who is hurt.
---@param dice string|integer How much, such as "2d6+1".
---@param harm? Harm Where it comes from.
---@return integer # The health that was lost.
function combat.hurt(target, dice, harm)
  return target:damage(math.max(0, world.rng:roll(dice)), harm)
end

--- A berserker's damage is multiplied by this.
---@param attacker Entity
---@return number
local function rage(attacker)
  if not (attacker:has_flag("BEHAVE_BERSERK") and attacker.hp <= attacker.max_hp / 3) then return 1 end
  if not attacker.data.raging then
    attacker.data.raging = true
    local their = pronouns.of(attacker).their
    attacker:narrate("{The} {is|are} maddened by " .. their .. " wounds!", { colour = colours.notable })
  end
  return 1.5
end

--- Rolls to hit, and tells of it. Gives the damage before armour, or nothing for a miss.
---@param attacker Entity
---@param target Entity
---@param blow table
---@param rolled integer What its dice came to.
---@return number?
local function swing(attacker, target, blow, rolled)
  local spite = grudge.bonus(attacker, target)
  local warded = target:has_tag("warded") and attacker:has_flag("ALIGNMENT_EVIL")
  local aim = math.random(20) + attacker.level // 2 + attacker.accuracy + spite - (warded and 4 or 0)
  if aim < target.evasion and not target.asleep then
    attacker:narrate("{The} {misses|miss} {other}.", { other = target, colour = colours.quiet })
    return
  end

  local holy = attacker:has_tag("holy") and target:has_flag("ALIGNMENT_EVIL")
  local damage = rolled > 0 and math.max(1, rolled + attacker.level // 2 + attacker.damage_bonus + spite) or 0
  damage = damage * rage(attacker) * (holy and 1.5 or 1) * (warded and 0.75 or 1)
  local landed = emit("blow", { attacker = attacker, target = target, method = blow.method, damage = damage })
  if not landed then return end

  local verb = blow.verb or blow.method == "shoot" and "shoots" or defs.get("blow_effect", blow.effect).verb
  local told = "{The} {" .. verb .. "|" .. (holy and "smite" or blow.method) .. "} {other}."
  attacker:narrate(told, { other = target, colour = target.is_player and colours.harm or nil })
  return math.max(0, landed.damage)
end

--- What a blow does besides its damage.
---@param attacker Entity
---@param target Entity
---@param effect Definition
---@param lost integer
local function follow_through(attacker, target, effect, lost)
  if effect.on_hit then effect.on_hit(attacker, target, lost) end
  if target.dead then return end
  if effect.status and math.random() < effect.chance then combat.afflict(target, effect.status, effect.turns) end
  if attacker:has_flag("POISONOUS") and math.random(3) == 1 then
    target:add_status("poisoned", 3 + attacker.level // 2)
  end
end

--- Strikes one blow at any distance: the roll to hit, the damage and the effect.
---@param attacker Entity The monster that strikes.
---@param target Entity The monster that is struck.
---@param blow base.Blow One of the attacker's `blows`, or any other.
---@return boolean # False for a miss.
function combat.strike(attacker, target, blow)
  blow = { method = blow.method or "hit", effect = blow.effect or "HURT", dice = blow.dice, verb = blow.verb }
  local damage = swing(attacker, target, blow, world.rng:roll(blow.dice))
  if not damage then return false end
  local effect = defs.get("blow_effect", blow.effect)
  follow_through(attacker, target, effect, target:damage(damage, { source = attacker, element = effect.element }))
  return true
end

--- Whether a missile would reach the target without meeting a wall or another monster.
---@param shooter Entity Where it starts.
---@param target Entity|Cell Where it is aimed.
---@return boolean
function combat.has_clear_shot(shooter, target)
  local level = shooter.location
  local flight = level:line(shooter, target)
  for step = 1, #flight - 1 do
    if not level:is_free(flight[step]) then return false end
  end
  return #flight == shooter:distance_to(target)
end

--- An attack from afar makes a noise where it lands, and angers the peaceful.
---@param attacker Entity Who attacks. Only a player makes the noise.
---@param target Entity Who is attacked.
function combat.disturb(attacker, target)
  hate.provoke(target, attacker)
  if attacker.is_player then noise.make(target, FIGHT_NOISE // 2) end
end

--- Looses a missile. Half the time it strays into a monster that stands in its way, which may start a feud.
---@param shooter Entity The monster that shoots.
---@param target Entity|Cell Where it is aimed. Aimed at a cell, it can only stray.
---@param blow? base.Blow By default, one of the shooter's own.
function combat.shoot(shooter, target, blow)
  local level = shooter.location
  for _, cell in ipairs(level:line(shooter, target)) do
    local met = level:entities_at(cell, { kind = "monster" })[1]
    if met and (met == target or math.random() < STRAY_CHANCE) then
      shooter:show_missile(met, "-", "#d8b45a")
      if met ~= target then met:narrate("A stray " .. shooter.missile .. " flies at {the}!") end
      combat.strike(shooter, met, blow or assert(combat.blow(shooter, "shoot"), "it has no blow that shoots"))
      return
    end
  end
end

define.action("shoot", {
  params = { target = { type = "handle" } },
  check = function(shooter, params)
    if not combat.blow(shooter, "shoot") then return "You have nothing to shoot with." end
    local reach = #shooter.location:line(shooter, params.target)
    if reach < shooter:distance_to(params.target) then return "There is no clear shot." end
  end,
  perform = function(shooter, params)
    combat.disturb(shooter, params.target)
    combat.shoot(shooter, params.target)
  end,
})

-- The engine deals a melee blow's damage between these two events, so that `on_hit` and `hit` work for every mod.
on("attack", function(event)
  local attacker = event.attacker
  -- Other mods' kinds of entity can strike too, but have none of a monster's fields.
  if attacker.kind ~= "monster" then return end
  local blow, rolled = combat.blow(attacker, "hit"), event.damage
  if blow then
    -- One that has picked up a weapon strikes with whichever does more.
    local armed = attacker.melee_damage ~= attacker.def.melee_damage
    rolled = math.max(world.rng:roll(blow.dice), armed and rolled or 0)
  else
    blow = { method = "hit", effect = attacker.melee_effect, dice = rolled }
  end
  if attacker.is_player then noise.make(attacker, FIGHT_NOISE) end
  local damage = swing(attacker, event.target, blow, rolled)
  if not damage then return event:cancel() end
  event.damage, event.element = damage, defs.get("blow_effect", blow.effect).element
  attacker.data.blow_effect = blow.effect
end)

on("hit", function(event)
  local attacker = event.attacker
  local effect = attacker.data.blow_effect
  if effect then follow_through(attacker, event.target, defs.get("blow_effect", effect), event.damage) end
end)

return combat
