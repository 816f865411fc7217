local alliances = require("rules.alliances")
local combat = require("rules.combat")
local holds = require("rules.holds")
local orders = require("tasks.orders")
local sight = require("rules.sight")
local travel = require("rules.travel")

--- How much of a resource one unit of force destroys.
local RAY_YIELD = 3

---@param object void.Object
---@param other void.Object
---@return boolean
local function is_strange(object, other)
  return not alliances.are_allies(object.owner, sight.owner(state.empires[object.owner], other))
end

orders.define("void:attack", {
  name = "Attack",
  description = "Closes with one object and fires, for as long as it is in sight.",
  subsystem = "gun",
  hostile = true,
  run = function(ship, order, amount, whole)
    local target = order.target
    return not (sight.sees(state.empires[ship.owner], target) and combat.engage(ship, target, amount, whole))
  end,
}, {
  {
    key = "target",
    text = "Attack what?",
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
  hostile = true,
  run = function(ship, _, amount, whole)
    local fight, targets = ship.fleet and ship.fleet.fight, {}
    for _, target in ipairs(fight and fight.attackees or {}) do
      if sight.sees(state.empires[ship.owner], target) and is_strange(ship, target) then
        targets[#targets + 1] = target
      end
    end
    if fight and targets[1] then return not combat.engage(ship, fight.strategy.choose(ship, targets), amount, whole) end
    if ship.fleet then ship.fleet.fight = nil end
    return true
  end,
})

orders.define("void:defend", {
  name = "Defend",
  description = "Stays by an object, and fights whoever sets upon it or what stands on it, until they leave the system.",
  subsystem = "gun",
  run = function(ship, order, _, whole)
    if whole then travel.approach(ship, order.target) end
  end,
}, {
  {
    key = "target",
    text = "Defend what?",
    objects = function(ship, other)
      return not is_strange(ship, other)
    end,
  },
})

---@param id string
---@param name string
---@param description string
---@param hits fun(aimed_at: Definition, resource: Definition): boolean
local function ray(id, name, description, hits)
  orders.define("void:" .. id, {
    name = name,
    description = description,
    subsystem = id,
    hostile = true,
    run = function(ship, order, amount, whole)
      local target = order.target
      if not combat.in_range(ship, target) then return whole and travel.approach(ship, target) ~= "going" end
      combat.provoke(ship, target)
      local force, left = combat.force(ship, target, id) * RAY_YIELD * amount, 0
      for allegiance, amounts in pairs(target.holds) do
        for resource in pairs(amounts) do
          if hits(order.parameter, holds.resource(resource)) then
            holds.add(target, resource, -force, allegiance)
            left = left + (amounts[resource] or 0)
          end
        end
      end
      return left == 0
    end,
  }, {
    {
      key = "target",
      text = "At what?",
      empty = "You know of no stranger.",
      objects = function(ship, other)
        return sight.owner(state.empires[ship.owner], other) and is_strange(ship, other)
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

ray(
  "death_ray",
  "Death ray",
  "Destroys one resource in an object. A world with no workers has no owner.",
  function(aimed_at, resource)
    return aimed_at == resource
  end
)

ray(
  "mass_death_ray",
  "Mass death ray",
  "Destroys every resource in an object that has the same traits as one.",
  function(aimed_at, resource)
    return aimed_at == resource
      or #resource.traits > 0 and table.concat(aimed_at.traits, " ") == table.concat(resource.traits, " ")
  end
)
