local alliances = require("rules.alliances")
local combat = require("rules.combat")
local holds = require("rules.holds")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local space = require("rules.space")
local travel = require("rules.travel")

--- A stranger's object gives up nothing while any of its subsystems has health left.
---@param miner void.Object
---@param source void.Object
---@return boolean
local function is_guarded(miner, source)
  if alliances.are_allies(miner.owner, source.owner) then return false end
  for _, health in pairs(source.systems) do
    if health > 0 then return true end
  end
  return false
end

--- Moves goods, down to the giver's minimum and up to the taker's capacity. Gives how much could have moved.
---@param from void.Object
---@param to void.Object
---@param most number Of each resource.
---@return number
local function shift(from, to, most)
  local possible, plan = 0, {}
  for resource in pairs(from.holds[0] or {}) do
    plan[resource] = math.min(holds.spare(from, resource), holds.room(to, resource))
    possible = possible + plan[resource]
  end
  for resource, amount in pairs(plan) do
    holds.move(from, to, resource, math.min(amount, most))
  end
  return possible
end

---@param object void.Object
---@return boolean
local function is_empty(object)
  for resource in pairs(object.holds[0] or {}) do
    if holds.spare(object, resource) > 1e-6 then return false end
  end
  return true
end

--- Gets a miner to where it can work on an object, which is then its parent or a sibling.
---@param miner void.Object
---@param other void.Object
---@param must_land boolean
---@param whole boolean
---@return "there"|"going"|"stuck"
local function get_to(miner, other, must_land, whole)
  local berth = travel.berth(miner, other)
  if miner.parent ~= berth then return whole and travel.approach(miner, other) or "going" end
  if miner.landed or not must_land or berth ~= other then return "there" end
  if space.why_no_room(miner.class, other) then return "stuck" end
  miner.landed = whole or nil
  return "going"
end

--- One tick of loading. False once the miner is full or the source has no more to give.
---@param miner void.Object
---@param source void.Object
---@param subsystem string
---@param amount number
---@param whole boolean
---@return boolean
local function load(miner, source, subsystem, amount, whole)
  local way = get_to(miner, source, subsystem == "mine", whole)
  if way ~= "there" then return way == "going" end
  combat.provoke(miner, source)
  local rate = objects.power(miner, subsystem) * amount
  return not is_guarded(miner, source) and shift(source, miner, rate) > rate + 1e-6
end

--- One tick of unloading. False once the miner is empty or cannot get there; at a full destination it waits.
---@param miner void.Object
---@param destination void.Object
---@param subsystem string
---@param amount number
---@param whole boolean
---@return boolean
local function unload(miner, destination, subsystem, amount, whole)
  local way = get_to(miner, destination, subsystem == "mine", whole)
  if way == "there" then shift(miner, destination, objects.power(miner, subsystem) * amount) end
  return way ~= "stuck" and not is_empty(miner)
end

---@type void.Ask
local SOURCE = {
  key = "target",
  text = "From what?",
  objects = function(_, other)
    return other.holds[0] and (other.class.natural or other.health <= 0 or other.class.hold > 0)
  end,
}

---@param key string
---@return void.Ask
local function destination(key)
  return {
    key = key,
    text = "To what?",
    objects = function(_, other, order)
      return other.class.hold > 0 and other.owner and other ~= order.target
    end,
  }
end

for subsystem, name in pairs({ mine = "Mine", mine_orbit = "Mine from orbit" }) do
  orders.define("void:" .. subsystem, {
    name = name,
    description = "Hauls goods from one object to another, until there are no more.",
    subsystem = subsystem,
    hostile = true,
    run = function(miner, order, amount, whole)
      if order.destination.gone then return true end
      if order.laden then
        order.laden = unload(miner, order.destination, subsystem, amount, whole)
        return not order.laden and not is_empty(miner)
      end
      order.laden = not load(miner, order.target, subsystem, amount, whole)
      return order.laden and is_empty(miner)
    end,
  }, { SOURCE, destination("destination") })
end

---@param miner void.Object
---@return string
local function gear_of(miner)
  return miner.systems.mine_orbit and "mine_orbit" or miner.systems.mine and "mine" or "cargo"
end

orders.define("void:take", {
  name = "Take",
  description = "Loads goods once.",
  subsystem = "cargo",
  hostile = true,
  run = function(miner, order, amount, whole)
    return not load(miner, order.target, gear_of(miner), amount, whole)
  end,
}, { SOURCE })

orders.define("void:dump", {
  name = "Dump",
  description = "Unloads its goods once, into anyone's object.",
  subsystem = "cargo",
  refusal = function(miner)
    if is_empty(miner) then return "It carries no goods." end
  end,
  run = function(miner, order, amount, whole)
    return not unload(miner, order.target, gear_of(miner), amount, whole)
  end,
}, { destination("target") })

orders.define("void:transfer", {
  name = "Move resources",
  description = "Moves people or goods to its parent, a child or a sibling. Too many will damage it.",
  hostile = true,
  run = function(object, order, _, whole)
    if whole and space.is_beside(object, order.target) then
      local is_boarding = holds.resource(order.parameter).intelligence > 0 and not order.target.awaiting
      if is_boarding then combat.provoke(object, order.target) end
      holds.move(object, order.target, order.parameter, order.amount, object.owner)
    end
    return whole
  end,
}, {
  { key = "target", text = "To what?", near = true, objects = space.is_beside, empty = "Nothing is beside it." },
  {
    key = "parameter",
    text = "Move what?",
    options = function(object)
      local list = {}
      for _, resource in ipairs(defs.all("resource")) do
        local held = holds.amount(object, resource.id)
        if held > 0 then
          list[#list + 1] = { text = resource.name, detail = tostring(math.floor(held)), value = resource.id }
        end
      end
      return list
    end,
  },
  {
    key = "amount",
    text = "How many?",
    options = function(object, order)
      local list, room = {}, holds.room(assert(order.target), order.parameter)
      for _, amount in ipairs({ 1, 5, 10, 50, 100, 500 }) do
        if amount < holds.amount(object, order.parameter) then
          list[#list + 1] =
            { text = tostring(amount), detail = amount > room and "more than it has room for" or nil, value = amount }
        end
      end
      list[#list + 1] = { text = "All", value = 1000000 }
      return list
    end,
  },
})
