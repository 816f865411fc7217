local alliances = require("rules.alliances")
local empires = require("rules.empires")
local holds = require("rules.holds")
local objects = require("rules.objects")
local sight = require("rules.sight")
local space = require("rules.space")

--- What the behaviours of a computer empire share.
---@class void.planning
local planning = {}

--- The turns before an object that was left idle is thought about again.
planning.PATIENCE = 4
--- One behaviour gives at most this many orders in a turn, so that a huge empire does not hold up the clock.
local MOST_ORDERS = 3

--- An empire's objects that have no orders, by role. They are listed once a turn.
---@param empire void.Empire
---@return table<string, void.Object[]>
local function idle_by_role(empire)
  local turn = world.turn
  if empire.agenda and empire.agenda.turn == turn then return empire.agenda.idle end
  local idle, all = {}, empire.objects
  for index = 1, #all do
    local object = all[index]
    if (object.planned or 0) <= turn and not (object.order or object.trip or object.unfinished) then
      local role = object.class.role or ""
      idle[role] = idle[role] or {}
      table.insert(idle[role], object)
    end
  end
  empire.agenda = { turn = turn, idle = idle }
  return idle
end

--- How many objects of each role an empire has, wrecks apart. They are counted once a turn, so add any that is begun.
---@param empire void.Empire
---@return table<string, integer>
function planning.counts(empire)
  idle_by_role(empire)
  local agenda, all = assert(empire.agenda), empire.objects
  if agenda.counts then return agenda.counts end
  local counts = {}
  for index = 1, #all do
    local role = all[index].health > 0 and all[index].class.role
    if role then counts[role] = (counts[role] or 0) + 1 end
  end
  agenda.counts = counts
  return counts
end

local function nothing() end

--- For a `for` loop in a `think`: the empire's idle objects of a role, each once a turn. Return an order from the loop,
--- or go on to leave the object alone for a while.
---@param self Entity
---@param memory table
---@param role string
---@return fun(): void.Object?, void.Empire
function planning.idle(self, memory, role)
  local empire, turn = empires.of(self), world.turn
  local waiting = idle_by_role(empire)[role]
  if not waiting then return nothing end
  if memory.turn ~= turn then
    memory.turn, memory.considered, memory.ordered = turn, 0, 0
  end
  local offered
  return function()
    -- An object is counted as ordered when it is offered, since a loop that returns does not come back here.
    if offered then
      offered.planned, memory.ordered = turn + planning.PATIENCE, memory.ordered - 1
    end
    while memory.considered < #waiting and memory.ordered < MOST_ORDERS do
      memory.considered = memory.considered + 1
      local object = waiting[memory.considered]
      if not object.order and object.owner == empire.index then
        if not objects.why_idle(object) then
          offered, object.planned, memory.ordered = object, turn + 1, memory.ordered + 1
          return object, empire
        end
        object.planned = turn + planning.PATIENCE
      end
    end
    return nil, empire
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
    local distance = suits(body, chart.owner) and body.point and space.distance(body.point, here)
    if distance and distance < least then
      best, least = body, distance
    end
  end
  return best
end

--- The nearest of an empire's own worlds.
---@param empire void.Empire
---@param from void.Object
---@return void.Object?
function planning.home(empire, from)
  return planning.nearest(empire, from, function(body, owner)
    return owner == empire.index and body.owner == owner
  end)
end

--- The nearest free world that none of an empire's ships is bound for.
---@param empire void.Empire
---@param from void.Object
---@return void.Object?
function planning.free_world(empire, from)
  local claimed
  return planning.nearest(empire, from, function(body, owner)
    if owner or body.class.role ~= "world" then return false end
    if not claimed then
      claimed = {}
      for _, ship in ipairs(empires.having(empire, "settler")) do
        if ship.order and ship.order.target then claimed[ship.order.target] = true end
      end
    end
    return not claimed[body]
  end)
end

--- Whether a body belongs to an enemy, as far as an empire knows.
---@param empire void.Empire
---@param body void.Object
---@return boolean
function planning.is_enemy(empire, body)
  local owner = sight.owner(empire, body)
  return owner ~= nil
    and state.empires[owner].player.outcome == "playing"
    and not alliances.are_allies(owner, empire.index)
end

--- The most complex class of a role that an empire can build at a world.
---@param empire void.Empire
---@param home void.Object
---@param role string
---@return Definition?
function planning.design(empire, home, role)
  local best
  for _, class in ipairs(defs.all("object_class")) do
    local possible = class.role == role and empires.understands(empire, class)
    if possible and not class.independent then possible = not space.why_no_room(class, home) end
    if possible then
      for resource, least in pairs(class.minimum) do
        -- Metal keeps coming in. Anything else must be there already.
        possible = possible and (resource == "void:metal" or holds.spare(home, resource) >= least)
      end
    end
    if possible and (not best or class.complexity > best.complexity) then best = class end
  end
  return best
end

--- The technologies that a laboratory could work out unaided, with the people that it has.
---@param empire void.Empire
---@param lab void.Object
---@return Definition[]
function planning.subjects(empire, lab)
  local list, _, intelligence = {}, holds.people(lab, empire.index)
  for _, technology in ipairs(defs.all("technology")) do
    if empires.can_learn(empire, technology) and intelligence >= technology.min_intelligence then
      list[#list + 1] = technology
    end
  end
  return list
end

--- An asteroid with ore left, in sight at a point.
---@param empire void.Empire
---@param point? void.Point
---@return void.Object?
function planning.lode(empire, point)
  for _, body in ipairs(point and point.root.children or {}) do
    if body.class.role == "lode" and sight.sees(empire, body) and holds.amount(body, "void:ore") > 100 then
      return body
    end
  end
end

--- Its temperament, or the first while that one's mod is not loaded.
---@param empire void.Empire
---@return Definition
function planning.temperament(empire)
  return empire.temperament and empire.temperament.valid and empire.temperament or defs.all("temperament")[1]
end

return planning
