local empires = require("rules.empires")
local objects = require("rules.objects")
local sight = require("rules.sight")
local space = require("rules.space")

--- What the behaviours of a computer empire share.
---@class void.planning
local planning = {}

--- The turns before an object that was left idle is thought about again.
local PATIENCE = 3

--- Makes a `think` that offers each idle object of a role to `decide`, until that gives an order.
---@param role string
---@param decide fun(object: void.Object, empire: void.Empire, params: table): Action?
---@return fun(self: Entity, params: table): Action?
function planning.for_idle(role, decide)
  return function(self, params)
    local empire, turn = empires.of(self), world.turn
    for _, object in ipairs(empire.objects) do
      local idle = not (object.order or object.trip or object.unfinished)
        and (object.planned or -PATIENCE) + PATIENCE <= turn
      if idle and object.class.role == role then
        object.planned = turn
        local action = not objects.why_idle(object) and decide(object, empire, params)
        if action then return action end
      end
    end
  end
end

--- The nearest natural body that an empire has seen and that suits.
---@param empire void.Empire
---@param from void.Object
---@param suits fun(body: void.Object, owner?: integer): any
---@return void.Object?
function planning.nearest(empire, from, suits)
  local best, least, here = nil, math.huge, space.bound_for(from)
  for _, chart in pairs(empire.charted) do
    local body = chart.object
    local distance = body.point and space.distance(body.point, here)
    if distance and distance < least and suits(body, sight.owner(empire, body)) then
      best, least = body, distance
    end
  end
  return best
end

return planning
