local space = require("rules.space")

--- What objects hold. People have an allegiance, which is an empire's number; goods have none, which is 0.
---@class void.holds
local holds = {}

--- Stands for a resource from a save, while its mod is not loaded.
local UNKNOWN = {
  name = "Unknown goods",
  mass = 0,
  intelligence = 0,
  breeding_rate = 0,
  growth_rate = 0,
  death_rate = 0,
  min_health = 0,
  traits = {},
}

---@param id string In full.
---@return Definition
function holds.resource(id)
  return defs.find("resource", id) or UNKNOWN --[[@as Definition]]
end

--- The goods, or an empire's people, of one resource.
---@param object void.Object
---@param resource string
---@param empire? integer By default, the object's owner.
---@return number
function holds.amount(object, resource, empire)
  local own, goods = object.holds[empire or object.owner or 0], object.holds[0]
  return own and own[resource] or goods and goods[resource] or 0
end

--- The same, whoever's they are.
---@param object void.Object
---@param resource string
---@return number
function holds.total(object, resource)
  local total = 0
  for _, amounts in pairs(object.holds) do
    total = total + (amounts[resource] or 0)
  end
  return total
end

--- Less than 0 takes away, down to nothing. Gives the change that was made.
---@param object void.Object
---@param resource string
---@param amount number
---@param empire? integer By default, the object's owner.
---@return number
function holds.add(object, resource, amount, empire)
  local def = holds.resource(resource)
  local key = def.intelligence > 0 and (empire or object.owner) or 0
  local amounts = object.holds[key] or {}
  local before = amounts[resource] or 0.0
  local after = before + amount
  if after > 0 then
    amounts[resource], object.holds[key] = after, amounts
  else
    amounts[resource], after = nil, 0.0
    if not next(amounts) then object.holds[key] = nil end
  end
  object.mass, object.calm = object.mass + (after - before) * def.mass, false
  space.settle(object)
  return after - before
end

--- The suggested most of a resource.
---@param class Definition
---@param resource string
---@return number
function holds.capacity(class, resource)
  return class.capacity[resource]
    or (class.minimum[resource] or 0) + (holds.resource(resource).intelligence == 0 and class.hold or 0)
end

---@param object void.Object
---@param resource string
---@return number
function holds.room(object, resource)
  return math.max(0, holds.capacity(object.class, resource) - holds.total(object, resource))
end

--- What it has beyond the minimum that it needs.
---@param object void.Object
---@param resource string
---@param empire? integer
---@return number
function holds.spare(object, resource, empire)
  local spare = holds.amount(object, resource, empire) - (object.class.minimum[resource] or 0)
  return spare > 0 and spare or 0
end

--- Moves up to an amount, and neither makes nor loses any. Gives what was moved.
---@param from void.Object
---@param to void.Object
---@param resource string
---@param amount number
---@param empire? integer Whose people.
---@return number
function holds.move(from, to, resource, amount, empire)
  if amount <= 0 then return 0 end
  return holds.add(to, resource, -holds.add(from, resource, -amount, empire), empire)
end

--- Moves everything and everyone from one object to another.
---@param from void.Object
---@param to void.Object
function holds.empty(from, to)
  for allegiance, amounts in pairs(from.holds) do
    for resource, held in pairs(amounts) do
      holds.move(from, to, resource, held, allegiance)
    end
  end
end

--- The number of an empire's people aboard, and their total intelligence.
---@param object void.Object
---@param empire? integer
---@return number, number
function holds.people(object, empire)
  local count, intelligence = 0, 0
  for resource, amount in pairs(empire and object.holds[empire] or {}) do
    count, intelligence = count + amount, intelligence + amount * holds.resource(resource).intelligence
  end
  return count, intelligence
end

--- Whether the people of any other empire are aboard.
---@param object void.Object
---@param empire? integer
---@return boolean
function holds.has_strangers(object, empire)
  for allegiance in pairs(object.holds) do
    if allegiance ~= 0 and allegiance ~= empire then return true end
  end
  return false
end

return holds
