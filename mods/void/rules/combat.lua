local alliances = require("rules.alliances")
local news = require("rules.news")
local objects = require("rules.objects")
local sight = require("rules.sight")
local space = require("rules.space")
local travel = require("rules.travel")

--- Weapons, and what objects do when they are set upon.
---@class void.combat
local combat = {}

--- The turns between two warnings of an attack at one point.
local QUIET = 10

combat.DEFENCES = { return_fire = "Return fire", flee = "Run", ignore = "Carry on" }

--- Whether an object is one that an empire would shoot at: made, and owned by no ally.
---@param empire? integer
---@param object void.Object
---@return boolean
function combat.is_foe(empire, object)
  local owner = object.owner
  return owner ~= nil and owner ~= empire and not object.class.natural and not alliances.are_allies(empire, owner)
end

--- The foes that an empire sees at a point, or at any.
---@param empire void.Empire
---@param point? void.Point
---@return void.Object[]
function combat.foes_in_sight(empire, point)
  local foes, index = {}, empire.index
  for _, object in ipairs(sight.known(empire, point)) do
    if object.owner ~= index and object.point and combat.is_foe(index, object) then foes[#foes + 1] = object end
  end
  return foes
end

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
  local power = objects.figure(attacker, "fire_power") * objects.power(attacker, weapon)
  return power * 100 / (100 + objects.figure(target, "armour"))
end

--- Makes for the nearest of its owner's worlds at another point.
---@param object void.Object
local function flee(object)
  local haven, least = nil, math.huge
  for _, own in ipairs(state.empires[object.owner].objects) do
    local distance = own.class.natural and own.point ~= object.point and space.distance(own.point, object.point)
    if distance and distance < least then
      haven, least = own, distance
    end
  end
  if haven then objects.set_order(object, { task = defs.get("task", "move"), target = haven }) end
end

---@param guarded? void.Object
---@param offender void.Object
local function call_defenders(guarded, offender)
  local defenders = guarded and guarded.defenders
  if not defenders then return end
  for index = #defenders, 1, -1 do
    local defender = defenders[index]
    local order = defender.order
    if not (order and order.target == guarded and order.task.id == "void:defend") then
      table.remove(defenders, index)
    elseif not defender.engaged and defender.point == offender.point and combat.is_foe(defender.owner, offender) then
      defender.engaged = offender
    end
  end
end

---@param empire void.Empire
---@param victim void.Object
local function raise_alarm(empire, victim)
  local point, turn = assert(victim.point), world.turn
  point.alarms = point.alarms or {}
  local last = point.alarms[empire.index]
  if last and last + QUIET >= turn then return end
  news.tell(empire.index, victim.name .. " is under attack at " .. point.name .. "!", "bad")
  point.alarms[empire.index], empire.alarm, empire.points[point.id] = turn, { turn = turn, point = point }, "visited"
end

--- Where an empire was last told of an attack, if that is still news.
---@param empire void.Empire
---@return void.Point?
function combat.trouble(empire)
  local alarm = empire.alarm
  return alarm and alarm.turn + QUIET >= world.turn and alarm.point or nil
end

--- Something hostile has been tried on an object. Unless an ally did it, its defenders engage, and so do those of
--- what it stands on, and it answers by its own auto-defence.
---@param offender void.Object
---@param victim void.Object
function combat.provoke(offender, victim)
  if not victim.point or alliances.are_allies(offender.owner, victim.owner) then return end
  call_defenders(victim, offender)
  call_defenders(victim.landed and victim.parent or nil, offender)
  local empire = state.empires[victim.owner]
  if not empire then return end
  raise_alarm(empire, victim)
  empire.foe = offender.owner
  local defence, task = victim.defence or "return_fire", victim.order and victim.order.task
  if defence == "flee" and victim.systems.drive then
    if not (task and task.id == "void:move") then flee(victim) end
  elseif defence == "return_fire" and victim.systems.gun and not (task and task.steadfast) then
    victim.engaged = victim.engaged or offender
  end
end

--- The hull takes all of the damage, and each subsystem loses the same share of its full health.
---@param attacker void.Object
---@param target void.Object
---@param amount number
function combat.fire(attacker, target, amount)
  local damage, class = combat.force(attacker, target, "gun") * amount, target.class
  local share = damage * class.subsystem_health / class.max_health
  target.health = target.health - damage
  for name, health in pairs(target.systems) do
    target.systems[name] = math.max(0.0, health - share)
  end
  combat.provoke(attacker, target)
  if target.health <= class.min_health then
    news.tell(attacker.owner, attacker.name .. " has destroyed " .. target.name .. ".", "good")
    news.tell(target.owner, target.name .. " has been destroyed.", "bad")
    objects.remove(target)
  end
end

--- Closes in by a step if it must, and fires if it is then in range. False if it can do neither.
---@param attacker void.Object
---@param target void.Object
---@param amount number
---@param whole boolean
---@return boolean
function combat.engage(attacker, target, amount, whole)
  if not combat.in_range(attacker, target) then
    if not whole then return true end
    -- Without the shot on arrival, two ships that made for each other's places would change over for ever.
    if travel.approach(attacker, target) ~= "going" then return false end
    if not combat.in_range(attacker, target) then return true end
  end
  combat.fire(attacker, target, amount)
  return true
end

--- Fights off whoever it is engaged with, until that one leaves the system or is a wreck. False when that is over.
---@param object void.Object
---@param amount number
---@param whole boolean
---@return boolean
function combat.fight_back(object, amount, whole)
  local foe = assert(object.engaged)
  local is_present = foe.point and foe.point == object.point and foe.health > 0 and combat.is_foe(object.owner, foe)
  if is_present and objects.power(object, "gun") > 0 and combat.engage(object, foe, amount, whole) then return true end
  object.engaged = nil
  return false
end

return combat
