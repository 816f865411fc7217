local alliances = require("rules.alliances")
local combat = require("rules.combat")
local holds = require("rules.holds")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local sight = require("rules.sight")
local space = require("rules.space")
local travel = require("rules.travel")

--- How much of a resource one unit of force destroys.
local RAY_YIELD = 3

---@param object void.Object
---@param other void.Object
---@return boolean
local function is_strange(object, other)
  return not alliances.are_allies(object.owner, sight.owner(state.empires[object.owner], other))
end

define.task("attack", {
  name = "Attack",
  description = "Closes with one object and fires, for as long as it is in sight.",
  subsystem = "gun",
  hostile = true,
  steadfast = true,
  run = function(ship, order, amount, whole)
    local target = order.target
    local is_fair = sight.sees(objects.empire(ship), target) and is_strange(ship, target)
    return not (is_fair and combat.engage(ship, target, amount, whole))
  end,
})
orders.offer("attack", {
  {
    key = "target",
    text = "Attack what?",
    among = "known",
    empty = "No stranger is in sight.",
    objects = function(ship, other)
      return not other.class.natural and is_strange(ship, other)
    end,
  },
})

-- The command `fleet_attack` gives this to every member.
define.task("fight", {
  name = "Fight",
  subsystem = "gun",
  steadfast = true,
  run = function(ship, _, amount, whole)
    local fight, empire = ship.fleet and ship.fleet.fight, objects.empire(ship)
    if not fight then return true end
    local attackees = fight.attackees
    for index = #attackees, 1, -1 do
      local other = attackees[index]
      if not sight.sees(empire, other) or other.owner == ship.owner then table.remove(attackees, index) end
    end
    local target = attackees[1] and (fight.strategy.valid and fight.strategy.choose(ship, attackees) or attackees[1])
    if not target then
      ship.fleet.fight = nil
      return true
    end
    if not (is_strange(ship, target) and combat.engage(ship, target, amount, whole)) then
      space.take_from(attackees, target)
    end
  end,
})

define.task("defend", {
  name = "Defend",
  description = "Stays by an object, and fights whoever sets upon it or what stands on it, until they leave the system.",
  subsystem = "gun",
  begin = function(ship, order)
    order.target.defenders = order.target.defenders or {}
    space.take_from(order.target.defenders, ship)
    table.insert(order.target.defenders, ship)
  end,
  run = function(ship, order, _, whole)
    if whole and ship.parent ~= order.target then travel.approach(ship, order.target) end
  end,
})
orders.offer("defend", {
  {
    key = "target",
    text = "Defend what?",
    objects = function(ship, other)
      return not (sight.owner(objects.empire(ship), other) and is_strange(ship, other))
    end,
  },
})

---@param id string
---@param name string
---@param description string
---@param hits fun(aimed_at: Definition, resource: Definition): boolean
local function ray(id, name, description, hits)
  define.task(id, {
    name = name,
    description = description,
    subsystem = id,
    hostile = true,
    run = function(ship, order, amount, whole)
      local target = order.target
      if not combat.in_range(ship, target) then return whole and travel.approach(ship, target) ~= "going" end
      if not is_strange(ship, target) then return true end
      local force, left = combat.force(ship, target, id) * RAY_YIELD * amount, 0
      for allegiance, amounts in pairs(target.holds) do
        for resource in pairs(amounts) do
          if hits(holds.resource(order.parameter.id), holds.resource(resource)) then
            holds.add(target, resource, -force, allegiance)
            left = left + (amounts[resource] or 0)
          end
        end
      end
      return left == 0
    end,
  })
  orders.offer(id, {
    {
      key = "target",
      text = "At what?",
      empty = "You know of no stranger.",
      objects = function(ship, other)
        return (
          sight.owner(objects.empire(ship), other)
          or holds.has_strangers(other, ship.owner) and sight.sees(objects.empire(ship), other)
        ) and is_strange(ship, other)
      end,
    },
    {
      key = "parameter",
      text = "Against which resource?",
      options = function()
        local list = {}
        for index, resource in ipairs(defs.all("resource")) do
          list[index] = { text = resource.name, value = resource }
        end
        return list
      end,
    },
  })
end

---@param resource Definition
---@return string
local function traits_of(resource)
  local traits = { table.unpack(resource.traits) }
  table.sort(traits)
  return table.concat(traits, " ")
end

ray(
  "death_ray",
  "Death ray",
  "Destroys one resource in an object. A world with no workers has no owner, but anyone left can claim it again.",
  function(aimed_at, resource)
    return aimed_at == resource
  end
)

ray(
  "mass_death_ray",
  "Mass death ray",
  "Destroys every resource in an object that has the same traits as one.",
  function(aimed_at, resource)
    return aimed_at == resource or #resource.traits > 0 and traits_of(aimed_at) == traits_of(resource)
  end
)
