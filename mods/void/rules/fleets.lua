local space = require("rules.space")

--- Fleets: ships of one empire that take their orders together.
---@class void.fleets
local fleets = {}

state.fleets = {}

---@param empire void.Empire
---@return void.Fleet[]
function fleets.of(empire)
  local list = {}
  for _, fleet in ipairs(state.fleets) do
    if fleet.owner == empire.index then list[#list + 1] = fleet end
  end
  return list
end

--- An empire's armed ships that are in no fleet.
---@param empire void.Empire
---@return void.Object[]
function fleets.loose(empire)
  local list = {}
  for _, ship in ipairs(empire.objects) do
    if ship.systems.gun and ship.systems.drive and not (ship.fleet or ship.unfinished) then list[#list + 1] = ship end
  end
  return list
end

--- Its fight, for as long as any member is in it.
---@param fleet void.Fleet
---@return { strategy: Definition, attackees: void.Object[] }?
function fleets.fight(fleet)
  for _, ship in ipairs(fleet.fight and fleet.members or {}) do
    if ship.order and ship.order.task.id == "void:fight" and ship.health > 0 then return fleet.fight end
  end
end

--- The last ship out ends the fleet.
---@param ship void.Object
function fleets.leave(ship)
  local fleet = ship.fleet
  if not fleet then return end
  ship.fleet = nil
  space.take_from(fleet.members, ship)
  if not fleet.members[1] then space.take_from(state.fleets, fleet) end
end

---@param ship void.Object
---@param fleet? void.Fleet Without one, it starts a new fleet.
function fleets.join(ship, fleet)
  if fleet and ship.fleet == fleet then return end
  fleets.leave(ship)
  if not fleet then
    fleet = { id = space.next_id(), owner = assert(ship.owner), members = {} }
    table.insert(state.fleets, fleet)
  end
  table.insert(fleet.members, ship)
  ship.fleet = fleet
end

return fleets
