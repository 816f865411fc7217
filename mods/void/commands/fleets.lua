local asking = require("commands.asking")
local combat = require("rules.combat")
local empires = require("rules.empires")
local fleets = require("rules.fleets")
local orders = require("tasks.orders")
local sight = require("rules.sight")
local space = require("rules.space")

---@param player Entity
---@param id any
---@return void.Fleet?
local function fleet_of(player, id)
  for _, fleet in ipairs(fleets.of(empires.of(player))) do
    if fleet.id == id then return fleet end
  end
end

local NEW = 0

local WHICH_FLEET = {
  type = "choice",
  text = "Which fleet?",
  options = function(player)
    local list = {}
    for index, fleet in ipairs(fleets.of(empires.of(player))) do
      local detail = ("%d at %s"):format(#fleet.members, space.bound_for(fleet.members[1]).name)
      list[index] = { text = "Fleet " .. fleet.id, detail = detail, value = fleet.id }
    end
    list[#list + 1] = { text = "A new fleet", value = NEW }
    return list
  end,
}

define.command("join_fleet", {
  label = "Join fleet",
  hidden = true,
  prompts = { orders.NUMBER, WHICH_FLEET },
  run = function(player, subject, id)
    local ship = orders.own(player, subject)
    if not (ship and ship.systems.drive) or ship.unfinished then return "That is no ship of yours." end
    fleets.join(ship, fleet_of(player, id))
  end,
})

define.command("form_fleet", {
  label = "Form a fleet",
  hidden = true,
  prompts = { orders.NUMBER },
  run = function(player, point)
    local fleet
    for _, ship in ipairs(fleets.loose(empires.of(player))) do
      if ship.point and ship.point.id == point then
        fleets.join(ship, fleet)
        fleet = ship.fleet
      end
    end
    if not fleet then return "No warship of yours is there without a fleet." end
  end,
})

--- Asks for an object that the player knows of, the nearest to a fleet first.
---@param text string
---@param empty string
---@param find fun(empire: void.Empire): void.Object[]
---@return Prompt
local function which(text, empty, find)
  ---@param player Entity
  ---@param number integer
  ---@return Option[]
  local function options(player, number)
    local empire, fleet = empires.of(player), fleet_of(player, number)
    return fleet and orders.options(empire, find(empire), space.bound_for(fleet.members[1])) or {}
  end
  return { type = "choice", text = text, options = options, empty = empty }
end

--- Defines a command on one of the player's fleets.
---@param id string
---@param label string
---@param prompts Prompt[]
---@param run fun(fleet: void.Fleet, ...: any): string?
local function on_fleet(id, label, prompts, run)
  define.command(id, {
    label = label,
    hidden = true,
    prompts = { orders.NUMBER, table.unpack(prompts) },
    run = function(player, number, ...)
      local fleet = fleet_of(player, number)
      if not fleet then return "You have no such fleet." end
      return run(fleet, ...)
    end,
  })
end

--- Gives each member a task, in place of any fight. It is refused only if none can take it.
---@param fleet void.Fleet
---@param task string
---@param target? void.Object
---@param parameter? any
---@return string?
local function order_all(fleet, task, target, parameter)
  local refusal, is_taken
  for _, ship in ipairs(fleet.members) do
    local why = orders.give(ship, { task = defs.get("task", task), target = target, parameter = parameter })
    refusal, is_taken = refusal or why and ship.name .. ": " .. why, is_taken or not why
  end
  if not is_taken then return refusal end
  fleet.fight = nil
end

local BODY = which("To which body?", "You know of nowhere.", function(empire)
  local list = {}
  for _, chart in pairs(empire.charted) do
    if not chart.object.gone then list[#list + 1] = chart.object end
  end
  return list
end)

for task, label in pairs({ move = "Move fleet", defend = "Defend with fleet" }) do
  on_fleet("fleet_" .. task, label, { BODY }, function(fleet, target)
    return order_all(fleet, task, space.find(target))
  end)
end

on_fleet("fleet_voyage", "Travel with fleet", { asking.star("To which star?") }, function(fleet, point)
  return order_all(fleet, "voyage", nil, point)
end)

local FOE = which("Attack what?", "No stranger is in sight.", combat.foes_in_sight)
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
  local fight = fleets.fight(fleet)
  local refusal = order_all(fleet, "fight")
  if refusal then return refusal end
  local target, attackees = assert(space.find(id)), fight and fight.attackees or {}
  for _, other in ipairs(scope == "all" and sight.known(state.empires[fleet.owner], target.point) or { target }) do
    if other.owner == target.owner and not other.class.natural then
      space.take_from(attackees, other)
      table.insert(attackees, other)
    end
  end
  fleet.fight, state.empires[fleet.owner].viewing = { strategy = strategy, attackees = attackees }, target.point
end)

on_fleet("disband", "Disband fleet", {}, function(fleet)
  while fleet.members[1] do
    fleets.leave(fleet.members[1])
  end
end)
