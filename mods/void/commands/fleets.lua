local alliances = require("rules.alliances")
local asking = require("commands.asking")
local empires = require("rules.empires")
local orders = require("tasks.orders")
local sight = require("rules.sight")
local space = require("rules.space")

state.fleets = {}

---@param player Entity
---@param id any
---@return void.Fleet?
local function fleet_of(player, id)
  for _, fleet in ipairs(state.fleets) do
    if fleet.id == id and fleet.owner == empires.of(player).index and fleet.members[1] then return fleet end
  end
end

local NEW = 0

define.command("join_fleet", {
  label = "Join fleet",
  hidden = true,
  prompts = {
    asking.NUMBER,
    {
      type = "choice",
      text = "Which fleet?",
      options = function(player)
        local list = { { text = "A new fleet", value = NEW } }
        for _, fleet in ipairs(state.fleets) do
          if fleet_of(player, fleet.id) then
            list[#list + 1] = { text = "Fleet " .. fleet.id, detail = #fleet.members .. " ships", value = fleet.id }
          end
        end
        return list
      end,
    },
  },
  run = function(player, subject, id)
    local ship, fleet = orders.own(player, subject), fleet_of(player, id)
    if not (ship and ship.systems.drive) then return "That is no ship of yours." end
    if not fleet then
      fleet = { id = space.next_id(), owner = ship.owner, members = {} }
      table.insert(state.fleets, fleet)
    end
    local old = ship.fleet
    if old then space.take_from(old.members, ship) end
    table.insert(fleet.members, ship)
    if old and not old.members[1] then space.take_from(state.fleets, old) end
    ship.fleet = fleet
  end,
})

--- Asks for an object that the player knows of.
---@param text string
---@param empty string
---@param suits fun(empire: void.Empire, object: void.Object): any
---@return Prompt
local function which(text, empty, suits)
  ---@param player Entity
  ---@return Option[]
  local function options(player)
    local empire, list = empires.of(player), {}
    for _, object in ipairs(sight.known(empire)) do
      if object.point and suits(empire, object) then list[#list + 1] = orders.option(empire, object) end
    end
    return list
  end
  return { type = "choice", text = text, options = options, empty = empty }
end

--- Defines a command on one of the player's fleets.
---@param id string
---@param label string
---@param prompts Prompt[]
---@param run fun(fleet: void.Fleet, ...: any)
local function on_fleet(id, label, prompts, run)
  define.command(id, {
    label = label,
    hidden = true,
    prompts = { asking.NUMBER, table.unpack(prompts) },
    run = function(player, number, ...)
      local fleet = fleet_of(player, number)
      if not fleet then return "You have no such fleet." end
      run(fleet, ...)
    end,
  })
end

local BODY = which("Move to what?", "You know of nowhere.", function(_, object)
  return object.class.natural
end)

on_fleet("fleet_move", "Move fleet", { BODY }, function(fleet, target)
  fleet.fight = nil
  for _, ship in ipairs(fleet.members) do
    ship.order = { task = defs.get("task", "move"), target = space.find(target) }
  end
end)

---@param empire void.Empire
---@param object void.Object
---@return boolean
local function is_foe(empire, object)
  return not object.class.natural and object.owner ~= nil and not alliances.are_allies(empire.index, object.owner)
end

local FOE = which("Attack what?", "No stranger is in sight.", is_foe)
local SCOPE = {
  type = "choice",
  text = "And what else?",
  options = function()
    return {
      { text = "All of that empire's that is in sight there", value = "all" },
      { text = "Nothing else", value = "one" },
    }
  end,
}
local STRATEGY = {
  type = "choice",
  text = "With which strategy?",
  options = function()
    local list = {}
    for index, strategy in ipairs(defs.all("strategy")) do
      list[index] = { text = strategy.name, value = strategy }
    end
    return list
  end,
}

-- A fleet that is fighting already adds these to its attackees.
on_fleet("fleet_attack", "Attack with fleet", { FOE, SCOPE, STRATEGY }, function(fleet, id, scope, strategy)
  local empire, target = state.empires[fleet.owner], assert(space.find(id))
  local attackees = fleet.fight and fleet.fight.attackees or {}
  for _, other in ipairs(scope == "all" and sight.known(empire, target.point) or { target }) do
    if other.owner == target.owner and is_foe(empire, other) then
      space.take_from(attackees, other)
      table.insert(attackees, other)
    end
  end
  fleet.fight = { strategy = strategy, attackees = attackees }
  for _, ship in ipairs(fleet.members) do
    if ship.systems.gun then ship.order = { task = defs.get("task", "fight") } end
  end
end)

on_fleet("disband", "Disband fleet", {}, function(fleet)
  for _, ship in ipairs(fleet.members) do
    ship.fleet = nil
  end
  space.take_from(state.fleets, fleet)
end)
