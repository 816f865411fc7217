local alliances = require("rules.alliances")
local empires = require("rules.empires")
local planning = require("minds.planning")
local sight = require("rules.sight")

-- Once it has a foe, it founds a pact, and brings in one empire that it has met and has no quarrel with.
define.behaviour("ally", {
  think = function(self, _, memory)
    local empire, pact = empires.of(self), nil
    if not empire.foe or memory.done then return end
    for _, alliance in ipairs(state.alliances) do
      if not alliance.is_public and alliances.has(alliance, empire.index) then pact = alliance end
    end
    for other in pairs(empire.met) do
      if other ~= empire.foe then
        if not pact then return act.order("found_alliance", { "The Pact of " .. world.turn, "private" }) end
        memory.done = true
        return #pact.members == 1 and act.order("add_member", { pact.id, other }) or nil
      end
    end
  end,
})

---@param empire void.Empire
---@return void.Fleet?
local function fleet_of(empire)
  for _, fleet in ipairs(state.fleets) do
    if fleet.owner == empire.index and fleet.members[1] then return fleet end
  end
end

-- Every third warship guards the world where it was built. The rest join the fleet.
define.behaviour("muster", {
  think = planning.for_idle("warship", function(ship, empire)
    if ship.fleet then return end
    local guards = ship.id % 3 == 0 and ship.parent and ship.parent.owner == empire.index
    if guards then return act.order("defend", { ship.id, ship.parent.id }) end
    return act.order("join_fleet", { ship.id, (fleet_of(empire) or { id = 0 }).id })
  end),
})

--- With its foes there destroyed, a fleet turns its rays on the world.
---@param fleet void.Fleet
---@param target void.Object
---@return Action?
local function bombard(fleet, target)
  for _, ship in ipairs(fleet.members) do
    local ray = ship.systems.mass_death_ray and "mass_death_ray" or ship.systems.death_ray and "death_ray"
    if ray and not ship.order and ship.planned ~= -world.turn then
      ship.planned = -world.turn
      return act.order(ray, { ship.id, target.id, defs.get("resource", "unskilled") })
    end
  end
end

define.behaviour("campaign", {
  params = {
    strength = { type = "integer", default = 4, min = 1, doc = "The ships that it gathers before it sets out." },
  },
  think = function(self, params, memory)
    local empire = empires.of(self)
    local fleet = fleet_of(empire)
    if not fleet or fleet.fight or memory.ordered == world.turn then return end
    local flagship = fleet.members[1]
    local goal = planning.nearest(empire, flagship, function(body, owner)
      return owner
        and not alliances.are_allies(owner, empire.index)
        and (memory.raided or {})[body.id] ~= world.turn // 100
    end)
    if not goal then return end
    if flagship.point ~= goal.point then
      memory.ordered = world.turn
      local sets_out = #fleet.members >= params.strength and not (flagship.order or flagship.trip)
      return sets_out and act.order("fleet_move", { fleet.id, goal.id }) or nil
    end
    for _, other in ipairs(sight.known(empire, goal.point)) do
      if other.owner == goal.owner and other.owner and not other.class.natural then
        memory.ordered = world.turn
        return act.order("fleet_attack", { fleet.id, other.id, "all", defs.get("strategy", "disarm") })
      end
    end
    local action = bombard(fleet, goal)
    if action then return action end
    -- With no ray at work there is no more to be done here for now.
    for _, ship in ipairs(fleet.members) do
      if ship.order and ship.order.parameter then return end
    end
    memory.raided = memory.raided or {}
    memory.raided[goal.id] = world.turn // 100
  end,
})
