local objects = require("rules.objects")
local sight = require("rules.sight")
local space = require("rules.space")

--- Movement, in whole ticks: a step along the tree within a point, and a straight line between points.
---@class void.travel
local travel = {}

--- The ticks that a trip would take from where an object is or is going, or why it cannot be made.
---@param object void.Object
---@param to void.Point
---@param drive string
---@return integer?, string?
function travel.ticks(object, to, drive)
  local velocity = objects.figure(object, "thrust") * (object.class.subsystems[drive] or 0)
  if velocity == 0 or objects.soundness(object, drive) == 0 then return nil, "It has no working drive." end
  local ticks = space.distance(space.bound_for(object), to) / velocity
  if ticks < 1 then return nil, "That is too near for this drive." end
  return math.ceil(ticks)
end

--- How far a trip has come.
---@param trip void.Trip
---@return { x: number, y: number }
function travel.position(trip)
  local done = 1 - trip.left / trip.total
  return { x = trip.from.x + (trip.to.x - trip.from.x) * done, y = trip.from.y + (trip.to.y - trip.from.y) * done }
end

--- A trip goes on whatever the object's orders are.
---@param object void.Object
function travel.go_on(object)
  local trip = assert(object.trip)
  trip.left = trip.left - 1
  if trip.left > 0 then return end
  space.arrive(object, trip.to)
  if object.owner and object.point ~= trip.to then sight.pass_through(state.empires[object.owner], trip.to.root) end
  -- An order only to get there is over, with no tick spent on finding that out.
  local order = object.order
  if order and order.bound_for == trip.to then object.order = nil end
end

--- One tick of the way to a point. False if it cannot set out.
---@param object void.Object
---@param to void.Point
---@param drive? string
---@return boolean
function travel.set_out(object, to, drive)
  if not object.point or object.point == to then return true end
  if object.landed then
    object.landed = nil
    return true
  end
  local ticks = travel.ticks(object, to, drive or "drive")
  if not ticks then return false end
  space.depart(object, to, ticks)
  travel.go_on(object)
  return true
end

--- What an object should orbit to be at a target: the target, if it is heavier and can be orbited, or else its parent.
---@param object void.Object
---@param target void.Object
---@return void.Object
function travel.berth(object, target)
  if not target.parent or (target.class.independent and space.outweighs(target, object)) then return target end
  return travel.berth(object, target.parent)
end

--- Whether an object is as near to a target as it can get.
---@param object void.Object
---@param target void.Object
---@return boolean
function travel.is_at(object, target)
  local berth = travel.berth(object, target)
  return object.parent == berth or object == berth or target.parent == object
end

--- One tick of the way to a target.
---@param object void.Object
---@param target void.Object
---@return "there"|"going"|"stuck"
function travel.approach(object, target)
  if travel.is_at(object, target) then return "there" end
  if not object.point then return "going" end
  if not target.point or objects.power(object, "drive") == 0 then return "stuck" end
  if object.point ~= target.point then
    -- A building stays where it was seen. A ship cannot be followed to where it is not.
    local is_lost = target.class.independent and not sight.knows(objects.empire(object), target)
    return not is_lost and travel.set_out(object, target.point) and "going" or "stuck"
  end
  if object.landed then
    object.landed = nil
    return "going"
  end
  -- Down towards it if it is under this one's parent, and otherwise up.
  local below = travel.berth(object, target)
  while below.parent and below.parent ~= object.parent do
    below = assert(below.parent)
  end
  local next_up = object.parent and object.parent.parent
  if below.parent and below ~= object then
    space.enter(object, below)
  elseif next_up then
    space.attach(object, next_up)
  else
    return "stuck"
  end
  return "going"
end

return travel
