local combat = require("rules.combat")
local empires = require("rules.empires")
local fleets = require("rules.fleets")
local holds = require("rules.holds")
local objects = require("rules.objects")
local planning = require("minds.planning")
local sight = require("rules.sight")
local space = require("rules.space")

--- A world breeds faster than fewer rays than this can kill.
local RAYS = 2
--- The turns for which an attack on it is still worth answering, and for which a raided world is left alone.
local ALARM, RESPITE = 15, 80

--- The next order that brings a warship into a fleet.
---@param ship void.Object
---@param empire void.Empire
---@return Action?
local function enlist(ship, empire)
  if ship.fleet then return end
  for _, fleet in ipairs(fleets.of(empire)) do
    local flagship = fleet.members[1]
    if not fleet.launched then
      local rally = planning.home(empire, flagship)
      if rally and rally.point ~= ship.point then
        -- A damaged one goes right to the world, where a yard can repair it.
        if ship.health < ship.class.max_health then return act.order("move", { ship.id, rally.id }) end
        return act.order("voyage", { ship.id, rally.point.id })
      end
      return act.order("join_fleet", { ship.id, fleet.id })
    end
  end
  return act.order("join_fleet", { ship.id, 0 })
end

-- New warships gather at the world of the fleet that has yet to set out.
define.behaviour("muster", {
  think = function(self, _, memory)
    for ship, empire in planning.idle(self, memory, "warship") do
      local order = enlist(ship, empire)
      if order then return order end
    end
  end,
})

---@param ship void.Object
---@return string?
local function ray_of(ship)
  return (ship.systems.mass_death_ray or 0) > 0 and "mass_death_ray"
    or (ship.systems.death_ray or 0) > 0 and "death_ray"
    or nil
end

--- A world at a fleet's point that its rays could empty, and those of the people on it to begin with.
---@param empire void.Empire
---@param fleet void.Fleet
---@param point? void.Point
---@return void.Object?, Definition?
local function siege(empire, fleet, point)
  local rays = 0
  for _, ship in ipairs(fleet.members) do
    if ray_of(ship) and not objects.why_idle(ship) then rays = rays + 1 end
  end
  for _, body in ipairs(rays >= RAYS and point and point.root.children or {}) do
    local owner = body.owner or body.left_by
    local people = body.class.natural and sight.sees(empire, body) and body.holds[owner]
    if people and (planning.is_enemy(empire, body) or not body.owner and owner ~= empire.index) then
      -- Pilots and scientists go first, since they would breed new workers.
      local first = assert(next(people))
      return body, holds.resource(first == body.class.controller and next(people, first) or first)
    end
  end
end

define.behaviour("besiege", {
  think = function(self, _, memory)
    for ship, empire in planning.idle(self, memory, "warship") do
      local ray, fleet = ray_of(ship), ship.fleet
      if ray and fleet and not fleets.fight(fleet) then
        local body, people = siege(empire, fleet, ship.point)
        if body then return act.order(ray, { ship.id, body.id, people }) end
      end
    end
  end,
})

--- Where a fleet should go next: to a rival's Beacon, or else to the nearest enemy world that was not just raided.
---@param empire void.Empire
---@param flagship void.Object
---@param raided table<integer, integer>
---@return void.Object?
local function objective(empire, flagship, raided)
  for _, beacon in pairs(state.beacons) do
    local ground = beacon.parent
    if ground and ground.point ~= flagship.point and planning.is_enemy(empire, ground) then return ground end
  end
  return planning.nearest(empire, flagship, function(body, owner)
    return owner
      and body.point
      and (raided[body.point.id] or -RESPITE) + RESPITE <= world.turn
      and planning.is_enemy(empire, body)
  end)
end

--- A foe at a point that is worth a fight, which a wreck, a passing scout or a bare frame is not.
---@param empire void.Empire
---@param point void.Point
---@return void.Object?
local function prey(empire, point)
  for _, foe in ipairs(combat.foes_in_sight(empire, point)) do
    local role = foe.class.role
    if role == "beacon" or foe.health > 0 and not foe.unfinished and role ~= "scout" then return foe end
  end
end

--- The next order for a fleet that is not under way.
---@param empire void.Empire
---@param fleet void.Fleet
---@param able void.Object[] Its members that still work.
---@param memory table
---@return Action?
local function command(empire, fleet, able, memory)
  local flagship, alarm = able[1], empire.alarm
  local here = space.bound_for(flagship)
  local foe = prey(empire, here)
  if not foe and not fleet.launched and alarm and alarm.turn + ALARM > world.turn then
    foe = prey(empire, alarm.point)
  end
  if foe then return act.order("fleet_attack", { fleet.id, foe.id, "all", defs.get("strategy", "disarm") }) end
  if siege(empire, fleet, here) then return end
  if not fleet.launched and #able < planning.temperament(empire).wave then
    local home = planning.home(empire, flagship)
    return home and home.point ~= here and act.order("fleet_move", { fleet.id, home.id }) or nil
  end
  memory.raided = memory.raided or {}
  memory.raided[here.id] = world.turn
  local goal = #able > 1 and objective(empire, flagship, memory.raided)
  if goal then
    fleet.launched = true
    return act.order("fleet_move", { fleet.id, goal.id })
  end
  if fleet.launched then return act.order("disband", { fleet.id }) end
end

define.behaviour("campaign", {
  think = function(self, _, memory)
    local empire, turn = empires.of(self), world.turn
    if memory.done == turn then return end
    for _, fleet in ipairs(fleets.of(empire)) do
      if (fleet.planned or 0) <= turn then
        local able, is_busy = {}, false
        for _, ship in ipairs(fleet.members) do
          if not objects.why_idle(ship) then
            able[#able + 1] = ship
            -- Ships that are only using their rays can be called to fight.
            is_busy = is_busy or ship.trip ~= nil or ship.order ~= nil and ship.order.task.steadfast
          end
        end
        fleet.planned = turn + 2
        if not able[1] then return act.order("disband", { fleet.id }) end
        local action = not is_busy and command(empire, fleet, able, memory)
        if action then return action end
      end
    end
    memory.done = turn
  end,
})
