local alliances = require("rules.alliances")
local objects = require("rules.objects")
local space = require("rules.space")
local travel = require("rules.travel")

--- Weapons, and what objects do when they are set upon.
---@class void.combat
local combat = {}

local ALARM = "#e8806a"

combat.DEFENCES = { return_fire = "Return fire", flee = "Run", ignore = "Carry on" }

---@param attacker void.Object
---@param target void.Object
---@return boolean
function combat.in_range(attacker, target)
  return space.steps(attacker, target) <= attacker.class.fire_range
end

--- What one tick of a weapon comes to, through the target's armour.
---@param attacker void.Object
---@param target void.Object
---@param weapon string
---@return number
function combat.force(attacker, target, weapon)
  return objects.figure(attacker, "fire_power")
    * objects.power(attacker, weapon)
    * 100
    / (100 + objects.figure(target, "armour"))
end

---@param object void.Object
local function flee(object)
  for _, own in ipairs(state.empires[object.owner].objects) do
    if own.class.natural and own.point ~= object.point then
      object.order = { task = defs.get("task", "move"), target = own }
      return
    end
  end
end

--- A stranger has done something hostile to an object: it answers by its defence, and its defenders join in.
---@param offender void.Object
---@param victim void.Object
function combat.provoke(offender, victim)
  if not victim.owner or alliances.are_allies(offender.owner, victim.owner) then return end
  local empire = state.empires[victim.owner]
  if (empire.warned or -99) + 10 < world.turn then
    objects.tell(victim.owner, victim.name .. " is under attack at " .. victim.point.name .. "!", ALARM)
    empire.warned = world.turn
  end
  empire.foe = offender.owner
  local defence = victim.defence or "return_fire"
  if defence == "flee" and victim.systems.drive and not (victim.order and victim.order.task.id == "void:move") then
    flee(victim)
  end
  if defence == "return_fire" and victim.systems.gun then victim.engaged = victim.engaged or offender end
  for _, other in ipairs(space.tree(victim.point.root)) do
    local order = other.order
    local guards = order
      and order.task.id == "void:defend"
      and (order.target == victim or order.target == victim.parent)
    if guards and not alliances.are_allies(offender.owner, other.owner) then
      other.engaged = other.engaged or offender
    end
  end
end

--- The hull takes all of the damage, and each subsystem a share.
---@param attacker void.Object
---@param target void.Object
---@param amount number
function combat.fire(attacker, target, amount)
  local damage = combat.force(attacker, target, "gun") * amount
  local share = damage * target.class.subsystem_health / target.class.max_health
  target.health = target.health - damage
  for name, health in pairs(target.systems) do
    target.systems[name] = math.max(0.0, health - share)
  end
  combat.provoke(attacker, target)
  if target.health <= target.class.min_health then
    objects.tell(attacker.owner, attacker.name .. " has destroyed " .. target.name .. ".", "#ffc86e")
    objects.tell(target.owner, target.name .. " has been destroyed.", ALARM)
    objects.remove(target)
  end
end

--- Fires if it is in range, and otherwise closes in. False if it can do neither.
---@param attacker void.Object
---@param target void.Object
---@param amount number
---@param whole boolean
---@return boolean
function combat.engage(attacker, target, amount, whole)
  if not combat.in_range(attacker, target) then return not whole or travel.approach(attacker, target) == "going" end
  combat.fire(attacker, target, amount)
  return true
end

--- Fights off whoever it is engaged with, until that one leaves the system. False when there is nobody.
---@param object void.Object
---@param amount number
---@param whole boolean
---@return boolean
function combat.fight_back(object, amount, whole)
  local foe = assert(object.engaged)
  local present = not foe.gone and foe.point and foe.point == object.point and foe.health > 0
  if present and not alliances.are_allies(foe.owner, object.owner) and combat.engage(object, foe, amount, whole) then
    return true
  end
  object.engaged = nil
  return false
end

return combat
