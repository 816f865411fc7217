local fleets = require("rules.fleets")
local holds = require("rules.holds")
local space = require("rules.space")

--- Making objects, their subsystems, and whether they work.
---@class void.objects
local objects = {}

local NOTHING = {}

--- An object with nothing in it, no subsystems and barely a hull, which is nowhere yet.
---@param class Definition
---@param owner? integer
---@return void.Object
function objects.frame(class, owner)
  local id = space.next_id()
  local object = { id = id, class = class, name = class.name .. " " .. id, owner = owner, mass = class.mass + 0.0 }
  object.holds, object.systems, object.children, object.health, object.seen_by, object.heaviest = {}, {}, {}, 1.0, 0, 0
  object.calm = false
  table.insert(state.objects, object)
  if owner then table.insert(state.empires[owner].objects, object) end
  return object
end

--- A finished object, around another or at a point.
---@param class string|Definition Another mod's is given by its definition.
---@param place void.Object|void.Point
---@param owner? integer
---@return void.Object
function objects.make(class, place, owner)
  local def = type(class) == "string" and defs.get("object_class", class) or class
  ---@cast def Definition
  local object = objects.frame(def, owner)
  object.health = def.max_health + 0.0
  for name in pairs(def.subsystems) do
    object.systems[name] = def.subsystem_health + 0.0
  end
  for _, field in ipairs({ "minimum", "starting" }) do
    for resource, amount in pairs(def[field]) do
      if owner or holds.resource(resource).intelligence == 0 then holds.add(object, resource, amount) end
    end
  end
  if place.children then
    space.attach(object, place --[[@as void.Object]], not def.independent)
  else
    space.arrive(object, place --[[@as void.Point]])
  end
  return object
end

--- How sound a subsystem is, from 0 to 1.
---@param object void.Object
---@param subsystem string
---@return number
function objects.soundness(object, subsystem)
  return math.max(0, (object.systems[subsystem] or 0) / object.class.subsystem_health)
end

--- The power of a subsystem, less what damage has taken.
---@param object void.Object
---@param subsystem string
---@return number
function objects.power(object, subsystem)
  return (object.class.subsystems[subsystem] or 0) * objects.soundness(object, subsystem)
end

--- A figure of its class, with what its owner's technologies add.
---@param object void.Object
---@param field string
---@param bonus? string The name of the bonus, if not the field's.
---@return number
function objects.figure(object, field, bonus)
  local empire = state.empires[object.owner]
  return object.class[field] * (1 + (empire and empire.bonus[bonus or field] or 0))
end

--- Whether its owner's controlling resource is aboard, or at the other end of its remote control.
---@param object void.Object
---@return boolean
function objects.is_crewed(object)
  local seat = object.remote or object
  local crew = object.owner and not seat.gone and seat.holds[object.owner]
  return crew and crew[object.controller or object.class.controller or ""] ~= nil or false
end

--- Whether its class is from a mod that is not loaded.
---@param object void.Object
---@return boolean
function objects.is_shelved(object)
  return object.shelved ~= nil or not object.class.valid
end

--- Lends an inert class to an object whose own is not loaded, and gives its own back once that is.
---@param object void.Object
function objects.shelve(object)
  local own = object.shelved or object.class
  if own.valid then
    object.class, object.shelved = own, nil
  else
    object.class, object.shelved = defs.get("object_class", "stand_in"), own
  end
end

--- Why it is inoperative, if it is.
---@param object void.Object
---@return string?
function objects.why_idle(object)
  if objects.is_shelved(object) then return "Its mod is not loaded." end
  if object.owner and object.calm == object.health then return end
  if object.unfinished then return "It is not finished." end
  if object.health <= 0 then return "It is a wreck." end
  if not objects.is_crewed(object) then return "Nobody is at its controls." end
  local class = object.class
  local technology = class.technology
  if technology and not state.empires[object.owner].known[technology] then return "You do not understand it." end
  local crew, goods = object.holds[object.owner] or NOTHING, object.holds[0] or NOTHING
  for resource, least in pairs(class.minimum) do
    local lacks = (crew[resource] or goods[resource] or 0) < least - 1e-6
    -- People who have been handed control stand in for the usual crew.
    if lacks and not (object.controller and resource == class.controller) then
      return ("It needs %g %s."):format(least, holds.resource(resource).name)
    end
  end
end

--- Whether it is damaged, unfinished or short of anything.
---@param object void.Object
---@return boolean
function objects.needs_repair(object)
  for name in pairs(object.class.subsystems) do
    if objects.soundness(object, name) < 1 then return true end
  end
  return object.health < object.class.max_health or objects.why_idle(object) ~= nil
end

--- The empire that owns an object.
---@param object void.Object
---@return void.Empire
function objects.empire(object)
  return state.empires[object.owner]
end

--- Sets an object a task, in place of whatever it was doing. It checks nothing: tasks/orders.lua does that.
---@param object void.Object
---@param order? void.Order Nothing stops it.
function objects.set_order(object, order)
  object.order, object.engaged = order, nil
  local begin = order and order.task.begin
  if order and begin then begin(object, order) end
end

--- An object is ready for use, and takes up its class's standing order.
---@param object void.Object
function objects.commission(object)
  object.unfinished = nil
  if object.point then object.point.changed = true end
  local task = object.class.standing_order
  if task and object.parent and not object.order then
    objects.set_order(object, { task = assert(defs.find("task", task)), target = object.parent })
  end
end

--- Changes its owner, and ends whatever it did for the last.
---@param object void.Object
---@param owner? integer
function objects.hand_to(object, owner)
  if object.owner then space.take_from(state.empires[object.owner].objects, object) end
  if object.point then object.point.changed = true end
  -- An empire knows what it has lost, though it may no longer see it.
  local chart = object.owner and state.empires[object.owner].charted[object.id]
  if chart then chart.owner = owner end
  if object.trip then object.trip.owner = owner end
  fleets.leave(object)
  object.owner, object.order, object.engaged, object.calm = owner, nil, nil, false
  object.remote, object.controller, object.awaiting, object.left_by = nil, nil, nil, nil
  if owner then table.insert(state.empires[owner].objects, object) end
end

---@param object void.Object
function objects.remove(object)
  objects.hand_to(object, nil)
  for _, passenger in ipairs(space.remove(object)) do
    objects.remove(passenger)
  end
end

return objects
