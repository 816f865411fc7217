local holds = require("rules.holds")
local objects = require("rules.objects")
local space = require("rules.space")

--- Breeding, growth, death, decay and idle costs.
---@class void.population
local population = {}

--- A dwindling fraction of a person is nobody.
local LEAST = 0.5

--- A cache that works out the value for each key when it is first asked for.
---@param make fun(key: any): any
---@return table
local function memo(make)
  return setmetatable(cache(), {
    __index = function(known, key)
      local value = make(key)
      known[key] = value
      return value
    end,
  })
end

--- How one resource fares in one class of object.
---@param class Definition
---@param id string
---@return table
local function rates_of(class, id)
  local def = holds.resource(id)
  local most = def.id and holds.capacity(class, id) or math.huge
  local is_barred = def.breeds and class.birth_control and holds.capacity(class, def.breeds) == 0
  local breeds = not is_barred and def.breeding_rate ~= 0 and def.breeds or nil
  return {
    mass = def.mass,
    most = most,
    ceiling = class.birth_control and most or math.huge,
    breeds = breeds,
    breeding = def.breeding_rate,
    growth = def.growth_rate,
    death = def.death_rate,
    min_health = def.death_rate ~= 0 and def.min_health or -math.huge,
    is_lively = breeds or def.growth_rate ~= 0,
  }
end

-- Every object needs these on every tick. Only an edit changes a definition, and that empties a cache.
local CLASSES = memo(function(class)
  local rates = memo(function(id)
    return rates_of(class, id)
  end)
  return { rates = rates, mass = class.mass + 0.0, decay = class.decay_rate }
end)

--- Makes the changes to the resources of one allegiance. Gives the mass that they add, if any was made.
---@param object void.Object
---@param allegiance integer
---@param changes table<string, number>
---@param rates table
---@param is_mixed? boolean Strangers are aboard, and take up room too.
---@return number?
local function apply(object, allegiance, changes, rates, is_mixed)
  local amounts, mass = object.holds[allegiance], nil
  for id, change in pairs(changes) do
    local before, rate = amounts[id] or 0, rates[id]
    if change > 0 then
      local room = rate.ceiling - (is_mixed and holds.total(object, id) or before)
      if change > room then change = room > 0 and room or 0 end
    elseif before + change < (allegiance > 0 and change < 0 and LEAST or 1e-6) then
      change = -before
    end
    if change ~= 0 then
      amounts[id], mass = before + change > 0 and before + change or nil, (mass or 0) + change * rate.mass
    end
  end
  if not next(amounts) then object.holds[allegiance] = nil end
  return mass
end

--- How far an object with people of several empires is over its capacity.
---@param object void.Object
---@param rates table
---@return number
local function crowding(object, rates)
  local excess, counted = 0, {}
  for _, amounts in pairs(object.holds) do
    for id in pairs(amounts) do
      excess, counted[id] = excess + (counted[id] or math.max(0, holds.total(object, id) - rates[id].most)), 0
    end
  end
  return excess
end

--- Moves one object's population on by a tick, or by part of one.
---@param object void.Object
---@param amount number
function population.step(object, amount)
  local class, owner, health = CLASSES[object.class], object.owner, object.health
  local rates, mass, pace, excess = class.rates, class.mass, amount, 0
  if object.systems.stasis and object.order and object.order.task.id == "void:stasis" then
    pace = amount * (1 - objects.soundness(object, "stasis"))
  end
  -- Every change is worked out from the amounts as the tick began, and only then made.
  local pending, is_mixed
  for allegiance, amounts in pairs(object.holds) do
    if allegiance ~= 0 and allegiance ~= owner then is_mixed = true end
    local changes
    for id, held in pairs(amounts) do
      local rate = rates[id]
      mass = mass + held * rate.mass
      if held > rate.most then excess = excess + held - rate.most end
      if rate.is_lively or health < rate.min_health then
        if not changes then
          pending, changes = pending or {}, {}
          pending[allegiance] = changes
        end
        local own, breeds = rate.growth * pace - (health < rate.min_health and rate.death * amount or 0), rate.breeds
        if own ~= 0 then changes[id] = (changes[id] or 0) + held * own end
        if breeds then changes[breeds] = (changes[breeds] or 0) + held * rate.breeding * pace end
      end
    end
  end
  if is_mixed then excess = crowding(object, rates) end
  local is_still = not object.systems.stasis
  if pending then
    for allegiance, changes in pairs(pending) do
      local added = apply(object, allegiance, changes, rates, is_mixed)
      if added then
        mass, is_still = mass + added, false
      end
    end
  end
  if mass ~= object.mass then
    object.mass = mass
    space.settle(object)
  end
  -- A frame has no crew yet, and keeps for as long as it could be finished.
  local neglect = (owner and (object.holds[owner] or object.unfinished and health > 0)) and 0 or 1
  local loss = class.decay * amount * ((excess > 1e-6 and excess or 0) + neglect)
  if loss ~= 0 then object.health = health - loss end
  object.calm = false
  if not is_still or loss ~= 0 or health <= 0 or object.remote or object.awaiting or object.unfinished then return end
  if not (owner and objects.why_idle(object)) then object.calm = health end
end

--- Pays an object's idle cost out of a store, and puts the waste back there, as far as there is any to pay with and
--- room for some of the waste. Gives what holds it up, if it could do nothing.
---@param object void.Object
---@param amount number
---@param store void.Object
---@return string?
function population.pay_idle(object, amount, store)
  local costs, waste, owner = object.class.idle_cost, object.class.waste, object.owner
  for resource, cost in pairs(costs) do
    local spare = holds.spare(store, resource, owner)
    if spare < cost * amount then amount = spare / cost end
    if amount == 0 then return holds.resource(resource).name:lower() end
  end
  local is_wanted, products = next(waste) == nil, {}
  for resource, made in pairs(waste) do
    products[resource] = math.min(made * amount, holds.room(store, resource))
    is_wanted = is_wanted or products[resource] > 0
  end
  if not is_wanted then return "room" end
  for resource, cost in pairs(costs) do
    holds.add(store, resource, -cost * amount, owner)
  end
  for resource, made in pairs(products) do
    if made > 0 then holds.add(store, resource, made, owner) end
  end
end

return population
