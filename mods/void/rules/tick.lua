local combat = require("rules.combat")
local empires = require("rules.empires")
local news = require("rules.news")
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
  if objects.why_idle(object) then return end
  if object.engaged and combat.fight_back(object, amount, whole) then return end
  local order = object.order
  if not order then return end
  local task, target = order.task, order.target
  if not task.valid or target and target.gone then
    object.order = nil
    return
  end
  local subsystem = task.subsystem
  if subsystem and (object.systems[subsystem] or 0) <= 0 then return end
  if target and task.hostile and target.point == object.point then combat.provoke(object, target) end
  if task.run(object, order, amount, whole) and object.order == order then object.order = nil end
end

--- An object is in the universe only above its least health, and its owner's only while the controlling resource lasts.
---@param object void.Object
local function reckon(object)
  local owner = object.owner
  if object.health < 1 and object.health <= object.class.min_health then
    news.tell(owner, object.name .. " has fallen apart.", "bad")
    objects.remove(object)
  elseif object.unfinished then
    -- A frame that was given up before anything went into it is only in the way.
    local order = object.builder and object.builder.order
    if not (next(object.holds) or order and order.target == object) then objects.remove(object) end
  elseif owner and objects.is_crewed(object) then
    if object.awaiting then object.awaiting = nil end
  elseif owner and not object.awaiting then
    news.tell(owner, "Nobody is left at the controls of " .. object.name .. ".", "bad")
    objects.hand_to(object, nil)
    object.left_by = owner
  end
end

--- The game's `tick`. It moves on everything, or one empire's objects, or those of nobody.
---@param amount number
---@param player? Entity
---@param scope string
---@param whole boolean
return function(amount, player, scope, whole)
  local owner, all, due, has_costs = player and empires.of(player).index, state.objects, {}, {}
  for _, class in ipairs(defs.all("object_class")) do
    has_costs[class] = next(class.idle_cost) ~= nil
  end
  for index = 1, #all do
    local object = all[index]
    -- One whose class's mod is not loaded waits for it.
    if (scope == "all" or object.owner == owner) and has_costs[object.class] ~= nil then
      due[#due + 1] = object
      population.step(object, amount)
    end
  end
  for index = 1, #due do
    local object = due[index]
    if object.trip then
      if whole then travel.go_on(object) end
    elseif object.order or object.engaged then
      if object.owner then work(object, amount, whole) end
    elseif has_costs[object.class] and object.owner then
      population.pay_idle(object, amount, object)
    end
  end
  for index = 1, #due do
    if not due[index].gone then reckon(due[index]) end
  end

  local is_census = whole and scope ~= "player" and world.turn % CENSUS == 0
  if is_census then empires.take_census() end
  sight.refresh(is_census)
  if whole then victory.check() end
end
