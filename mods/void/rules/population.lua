local holds = require("rules.holds")
local objects = require("rules.objects")
local space = require("rules.space")

--- Breeding, growth, death and decay. It runs for every object on every tick, so it reads definitions only once.
---@class void.population
local population = {}

--- A fraction of a person is nobody.
local LEAST = 0.5

--- A table that works out the value for each key when it is first asked for.
---@param make fun(key: any): any
---@return table
local function memo(make)
  return setmetatable({}, {
    __index = function(known, key)
      known[key] = make(key)
      return rawget(known, key)
    end,
  })
end

---@param id string
---@return table|false
local function rates_of(id)
  local def = defs.find("resource", id)
  local changes = def and (def.breeds or def.growth_rate ~= 0 or def.death_rate ~= 0)
  if not (def and changes) then return false end
  return {
    breeds = def.breeds,
    breeding = def.breeding_rate,
    growth = def.growth_rate,
    death = def.death_rate,
    min_health = def.min_health,
  }
end

--- Gives a function that moves one object on by part of a tick.
---@param amount number
---@return fun(object: void.Object)
function population.stepper(amount)
  local rates = memo(rates_of)
  local masses = memo(function(id)
    return (defs.find("resource", id) or { mass = 0 }).mass
  end)
  local classes = memo(function(class)
    local most = memo(function(id)
      return defs.find("resource", id) and holds.capacity(class, id) or math.huge
    end)
    return { most = most, decay = class.decay_rate, stasis = class.subsystems.stasis }
  end)

  return function(object)
    local class = classes[object.class]
    local most, pace, excess, mass = class.most, amount, 0, object.mass
    if class.stasis and object.order and object.order.task.id == "void:stasis" then
      pace = amount * (1 - objects.soundness(object, "stasis"))
    end
    for allegiance, amounts in pairs(object.holds) do
      -- Every change is worked out from the amounts as the tick began, and only then made.
      local changes
      for id, held in pairs(amounts) do
        local rate = rates[id]
        if held > most[id] then excess = excess + held - most[id] end
        if rate then
          changes = changes or {}
          local dying = object.health < rate.min_health and rate.death * amount or 0
          changes[id] = (changes[id] or 0) + held * (rate.growth * pace - dying)
          if rate.breeds then changes[rate.breeds] = (changes[rate.breeds] or 0) + held * rate.breeding * pace end
        end
      end
      if changes then
        for id, change in pairs(changes) do
          local before = amounts[id] or 0
          local after = before + change
          -- Nothing grows into an overload by itself.
          if change > 0 and after > most[id] then after = before > most[id] and before or most[id] end
          if after <= 0 or change < 0 and allegiance > 0 and after < LEAST then after = 0 end
          amounts[id], mass = after > 0 and after or nil, mass + (after - before) * masses[id]
        end
        if not next(amounts) then object.holds[allegiance] = nil end
      end
    end
    if mass ~= object.mass then
      object.mass = mass
      space.settle(object)
    end
    local seat = object.remote or object
    local is_abandoned = not object.unfinished and not (object.owner and seat.holds[object.owner])
    if excess > 1e-6 or is_abandoned then
      object.health = object.health - class.decay * amount * (excess + (is_abandoned and 1 or 0))
    end
  end
end

--- Pays an object's idle cost out of a source, and puts the waste in a sink. False if it cannot, or the sink is full.
---@param object void.Object
---@param amount number
---@param source void.Object
---@param sink void.Object
---@return boolean
function population.pay_idle(object, amount, source, sink)
  local class, owner = object.class, object.owner
  for resource, cost in pairs(class.idle_cost) do
    if holds.spare(source, resource, owner) < cost * amount then return false end
  end
  local is_wanted = next(class.waste) == nil
  for resource in pairs(class.waste) do
    is_wanted = is_wanted or holds.room(sink, resource) > 0
  end
  if not is_wanted then return false end
  for resource, cost in pairs(class.idle_cost) do
    holds.add(source, resource, -cost * amount, owner)
  end
  for resource, made in pairs(class.waste) do
    holds.add(sink, resource, math.min(made * amount, holds.room(sink, resource)), owner)
  end
  return true
end

return population
