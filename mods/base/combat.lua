--- How blows land. Other mods can `require("base:combat")`.
---@class base.combat
local combat = {}

local HARM = "#e8806a"

---@param attacker Entity
---@param target Entity
---@return boolean
local function connects(attacker, target)
  return target.asleep or math.random(20) + attacker.accuracy >= target.evasion
end

--- One of a monster's blows of a method, at random.
---@param monster Entity
---@param method "hit"|"shoot"
---@return table?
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

--- Rolls to hit and tells the player. Gives the damage and its element, or nothing for a miss.
---@param attacker Entity
---@param target Entity
---@param blow table? Without one, `damage` stands.
---@param damage integer
---@return number? damage
---@return string? element
local function strike(attacker, target, blow, damage)
  if not connects(attacker, target) then
    attacker:narrate("{The} {misses|miss} {other}.", { other = target, colour = "#9a9082" })
    return
  end
  local effect = defs.get("blow_effect", blow and blow.effect or "HURT")
  local verb = blow and blow.method == "shoot" and "shoots" or effect.verb
  attacker:narrate("{The} {" .. verb .. "|hit} {other}.", { other = target, colour = target.is_player and HARM or nil })

  if effect.status and math.random(4) == 1 then target:add_status(effect.status, effect.turns) end
  if attacker:has_flag("POISONOUS") and math.random(4) == 1 then target:add_status("poisoned", 3) end
  local rage = attacker:has_flag("BEHAVE_BERSERK") and attacker.hp * 3 <= attacker.max_hp and 1.5 or 1
  local zeal = attacker:has_tag("holy") and target:has_flag("ALIGNMENT_EVIL") and 1.5 or 1
  return (blow and world.rng:roll(blow.dice) or damage) * rage * zeal, effect.element
end

--- Whether a missile would reach the target without meeting a wall or another monster.
---@param shooter Entity
---@param target Entity
---@return boolean
function combat.has_clear_shot(shooter, target)
  local level = shooter.location
  local flight = level:line(shooter, target)
  for step = 1, #flight - 1 do
    if not level:is_free(flight[step]) then return false end
  end
  return #flight == shooter:distance_to(target)
end

-- Other mods' kinds of entity can strike and be struck too, but have none of a monster's fields.
on("attack", function(event)
  if event.attacker.kind ~= "monster" then return end
  local damage, element = strike(event.attacker, event.target, combat.blow(event.attacker, "hit"), event.damage)
  if damage then
    event.damage, event.element = math.max(0, damage), element
  else
    event:cancel()
  end
end)

define.action("shoot", {
  params = { target = { type = "handle" } },
  check = function(shooter, params)
    if not combat.has_clear_shot(shooter, params.target) then return "There is no clear shot." end
  end,
  perform = function(shooter, params)
    shooter:show_missile(params.target, "-", "#d8b45a")
    local damage, element = strike(shooter, params.target, combat.blow(shooter, "shoot"), 1)
    if damage then params.target:damage(math.max(0, damage), { source = shooter, element = element }) end
  end,
})

on("damage", function(event)
  local target = event.target
  local immunity = event.element and defs.find("flag", "base:IMMUNE_" .. event.element:upper())
  if immunity and target:has_flag(immunity.id) then
    event:cancel()
  elseif event.amount > 0 then
    local resisted = immunity and target:has_flag("RESIST_" .. event.element:upper())
    local armour = target.kind == "monster" and target.armour or 0
    event.amount = math.max(1, event.amount * (100 - armour) / (resisted and 200 or 100))
  end
end)

on("hurt", function(event)
  local source = event.source
  if source and source.valid and event.target.peaceful then event.target:feud(source) end
end)

on("death", function(event)
  local victim, killer = event.victim, event.killer
  if killer and killer.valid and killer.is_player and killer ~= victim then
    killer:narrate("{The} {kills|kill} {other}.", { other = victim, colour = "#ffc86e" })
  else
    victim:narrate("{The} {dies|die}.", { colour = victim.is_player and HARM or nil })
  end
end, { priority = 10 })

return combat
