local alliances = require("rules.alliances")
local holds = require("rules.holds")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local sight = require("rules.sight")
local space = require("rules.space")
local travel = require("rules.travel")

local CRUMB = 1e-6

--- A stranger's object gives up nothing while any of its subsystems has health left.
---@param miner void.Object
---@param source void.Object
---@return boolean
local function is_guarded(miner, source)
  for _, health in pairs(source.systems) do
    if health > 0 then return not alliances.are_allies(miner.owner, source.owner) end
  end
  return false
end

--- The goods that could go from one object to another: down to the giver's minimum, and up to the taker's capacity.
---@param from void.Object
---@param to? void.Object Without one, all that the giver can spare.
---@return table<string, number>?
local function movable(from, to)
  local plan
  for resource in pairs(from.holds[0] or {}) do
    local amount = math.min(holds.spare(from, resource), to and holds.room(to, resource) or math.huge)
    if amount > CRUMB then
      plan = plan or {}
      plan[resource] = amount
    end
  end
  return plan
end

--- Moves a tick's worth of each of the goods. True if that was all that could be moved.
---@param from void.Object
---@param to void.Object
---@param rate number
---@return boolean
local function shift(from, to, rate)
  local is_all = true
  for resource, amount in pairs(movable(from, to) or {}) do
    holds.move(from, to, resource, math.min(amount, rate))
    is_all = is_all and amount <= rate + CRUMB
  end
  return is_all
end

--- What a miner works with: the subsystem that an order names, or else the best that it has.
---@param miner void.Object
---@param order void.Order
---@return string
local function gear_of(miner, order)
  local named = order.task.subsystem
  return named ~= "cargo" and named
    or miner.systems.mine_orbit and "mine_orbit"
    or miner.systems.mine and "mine"
    or named
end

--- Why a miner could never work on an object. It reaches only its parent or a sibling, and with `mine` only once it has
--- landed on the one or beside the other.
---@param miner void.Object
---@param order void.Order
---@param other? void.Object
---@return string?
local function why_out_of_reach(miner, order, other)
  if not other then return end
  local berth = travel.berth(miner, other)
  if berth ~= other and berth ~= other.parent then return "It cannot get beside " .. other.name .. "." end
  local can_land = berth.class.surface_area >= miner.class.footprint and (berth == other or other.landed)
  if gear_of(miner, order) == "mine" and not can_land then return "It cannot land on " .. other.name .. "." end
end

--- One tick of the way to where a miner can work on an object: taking off, moving or landing.
---@param miner void.Object
---@param order void.Order
---@param other void.Object
---@param whole boolean
---@return "there"|"going"|"stuck"
local function get_to(miner, order, other, whole)
  local berth = travel.berth(miner, other)
  order.waiting = nil
  if other.gone or why_out_of_reach(miner, order, other) then return "stuck" end
  if miner.parent ~= berth then
    return (not whole or travel.approach(miner, other) == "going") and "going" or "stuck"
  end
  if miner.landed or gear_of(miner, order) ~= "mine" then return "there" end
  if space.why_no_room(miner.class, berth) then
    order.waiting = "room to land"
  elseif whole then
    miner.landed = true
  end
  return "going"
end

--- One tick of loading. True once the miner is full, or the source has no more to give it.
---@param miner void.Object
---@param order void.Order
---@param amount number
---@param whole boolean
---@return boolean
local function load(miner, order, amount, whole)
  local source = assert(order.target)
  local way = get_to(miner, order, source, whole)
  if way ~= "there" then return way == "stuck" end
  return is_guarded(miner, source) or shift(source, miner, objects.power(miner, gear_of(miner, order)) * amount)
end

--- Unloads at the destination if it is there with goods. Otherwise it makes for the destination if it is full, and for
--- the source if it is not.
---@param miner void.Object
---@param order void.Order
---@param amount number
---@param whole boolean
---@return boolean?
local function mine(miner, order, amount, whole)
  local source, destination = assert(order.target), assert(order.destination)
  if destination.gone then return true end
  local has_arrived = miner.parent == travel.berth(miner, destination)
  local can_unload = has_arrived and movable(miner, destination)
  if has_arrived and not can_unload then
    -- What the destination has no room for does not keep the miner from fetching something else.
    order.laden = is_guarded(miner, source) or not movable(source, miner)
    if order.laden then
      order.waiting = "room at " .. destination.name
      return not movable(miner)
    end
  end
  if not (can_unload or order.laden) then
    order.laden = load(miner, order, amount, whole)
    return order.laden and not movable(miner)
  end
  local way = get_to(miner, order, destination, whole)
  if way == "there" then shift(miner, destination, objects.power(miner, gear_of(miner, order)) * amount) end
  return way == "stuck"
end

---@param miner void.Object
---@param order void.Order
---@return string?
local function refusal(miner, order)
  return why_out_of_reach(miner, order, order.target) or why_out_of_reach(miner, order, order.destination)
end

---@type void.Ask
local SOURCE = {
  key = "target",
  text = "From what?",
  empty = "You know of nothing to take goods from.",
  objects = function(miner, other, order)
    if sight.sees(objects.empire(miner), other) then
      if not movable(other) then return false end
    elseif not next(other.class.starting) then
      return false
    end
    return not why_out_of_reach(miner, order, other)
  end,
}

---@param key string
---@return void.Ask
local function destination(key)
  return {
    key = key,
    text = "To what?",
    objects = function(miner, other, order)
      local is_store = other.class.hold > 0 and other ~= order.target and sight.owner(objects.empire(miner), other)
      return is_store and not why_out_of_reach(miner, order, other)
    end,
  }
end

for subsystem, name in pairs({ mine = "Mine", mine_orbit = "Mine from orbit" }) do
  define.task(subsystem, {
    name = name,
    description = "Hauls goods from one object to another, until there are no more.",
    subsystem = subsystem,
    hostile = true,
    refusal = refusal,
    begin = function(miner, order)
      order.laden = movable(miner) ~= nil and not movable(order.target, miner)
    end,
    run = mine,
  })
  orders.offer(subsystem, { SOURCE, destination("destination") })
end

define.task("take", {
  name = "Take",
  description = "Loads goods once.",
  subsystem = "cargo",
  hostile = true,
  refusal = refusal,
  run = load,
})
orders.offer("take", { SOURCE })

define.task("dump", {
  name = "Dump",
  description = "Unloads its goods once, into anyone's object.",
  subsystem = "cargo",
  refusal = function(miner, order)
    return not movable(miner) and "It carries no goods." or refusal(miner, order)
  end,
  run = function(miner, order, amount, whole)
    local way = get_to(miner, order, order.target, whole)
    if way ~= "there" then return way == "stuck" end
    return shift(miner, order.target, objects.power(miner, gear_of(miner, order)) * amount)
  end,
})
orders.offer("dump", { destination("target") })
