local combat = require("rules.combat")
local empires = require("rules.empires")
local objects = require("rules.objects")
local population = require("rules.population")
local sight = require("rules.sight")
local travel = require("rules.travel")
local victory = require("rules.victory")

--- The population chart gets a figure this often.
local CENSUS = 5

---@param object void.Object
---@param amount number
---@param whole boolean
local function work(object, amount, whole)
  local order = object.order
  if objects.why_idle(object) then return end
  if object.engaged and combat.fight_back(object, amount, whole) then return end
  if not order then return end
  local task, lost = order.task, order.target and order.target.gone
  local broken = task.valid and task.subsystem and objects.soundness(object, task.subsystem) == 0
  if broken then return end
  if (lost or not task.valid or task.run(object, order, amount, whole)) and object.order == order then
    object.order = nil
  end
end

--- An object is its owner's only while the controlling resource lasts, and is in the universe only above its least health.
---@param object void.Object
---@param least number
local function reckon(object, least)
  if object.health <= least then
    objects.tell(object.owner, object.name .. " has fallen apart.", "#e8806a")
    objects.remove(object)
  elseif object.owner and objects.is_crewed(object) then
    object.awaiting = nil
  elseif object.owner and not (object.awaiting or object.unfinished) then
    objects.tell(object.owner, "Nobody is left at the controls of " .. object.name .. ".", "#e8806a")
    objects.hand_to(object, nil)
  end
end

--- The game's `tick`. It moves on everything, or one empire's objects, or those of nobody.
---@param amount number
---@param player? Entity
---@param scope string
---@param whole boolean
return function(amount, player, scope, whole)
  local owner, due, classes = player and empires.of(player).index, {}, {}
  for _, class in ipairs(defs.all("object_class")) do
    classes[class] = { least = class.min_health, costs = next(class.idle_cost) ~= nil }
  end
  for _, object in ipairs(state.objects) do
    -- One whose class's mod is not loaded waits for it.
    if (scope == "all" or object.owner == owner) and classes[object.class] then due[#due + 1] = object end
  end

  local grow = population.stepper(amount)
  for _, object in ipairs(due) do
    grow(object)
  end
  for _, object in ipairs(due) do
    if object.trip then
      if whole then travel.go_on(object) end
    elseif object.gone or not object.owner then
      object.engaged = nil
    elseif object.order or object.engaged then
      work(object, amount, whole)
    elseif classes[object.class].costs then
      population.pay_idle(object, amount, object, object)
    end
  end
  for _, object in ipairs(due) do
    if not object.gone then reckon(object, classes[object.class].least) end
  end
  if not whole then return end

  sight.refresh()
  if scope ~= "player" and world.turn % CENSUS == 0 then
    for _, empire in ipairs(state.empires) do
      table.insert(empire.history, empires.population(empire))
    end
  end
  victory.check()
end
