local combat = require("rules.combat")
local empires = require("rules.empires")
local holds = require("rules.holds")
local news = require("rules.news")
local objects = require("rules.objects")
local population = require("rules.population")
local sight = require("rules.sight")
local travel = require("rules.travel")
local victory = require("rules.victory")

--- The population chart gets a figure this often.
local CENSUS = 5

--- Definitions may have been edited, so the first tick of each side's objects after loading takes nothing as
--- settled. Without an edit it comes to the same, so this is a cache, which every load empties.
local has_ticked = cache()

---@param object void.Object
---@param amount number
---@param whole boolean
local function work(object, amount, whole)
  if objects.why_idle(object) then return end
  if object.engaged and combat.fight_back(object, amount, whole) then return end
  local order = object.order
  if not order then return end
  local task, target = order.task, order.target
  local subsystem = task.valid and task.subsystem
  if subsystem == false or subsystem and (object.systems[subsystem] or 0) <= 0 or target and target.gone then
    object.order = nil
    return
  end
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
  elseif owner and (object.awaiting or 0) <= world.turn then
    news.tell(owner, "Nobody is left at the controls of " .. object.name .. ".", "bad")
    objects.hand_to(object, nil)
    object.left_by = owner
  end
end

--- For each class, one of the resources that it uses when idle, or false.
local idle_cost = cache()

local function refresh()
  for _, class in ipairs(defs.all("object_class")) do
    idle_cost[class] = next(class.idle_cost) or false
  end
  for _, object in ipairs(state.objects) do
    objects.shelve(object)
  end
  for _, empire in ipairs(state.empires) do
    empires.add_up_bonuses(empire)
  end
end

--- The game's `tick`. It moves on everything, or one empire's objects, or those of nobody.
---@param amount number
---@param player? Entity
---@param scope string
---@param whole boolean
return function(amount, player, scope, whole)
  local owner, all, due, count = player and empires.of(player).index, state.objects, {}, 0
  local is_for_all, was_fresh = scope == "all", not has_ticked[owner or 0]
  has_ticked[owner or 0] = true
  if was_fresh then refresh() end
  for index = 1, #all do
    local object = all[index]
    if (is_for_all or object.owner == owner) and not object.shelved then
      count = count + 1
      due[count] = object
      if was_fresh or object.calm ~= object.health then population.step(object, amount) end
    end
  end
  for index = 1, count do
    local object = due[index]
    if object.trip then
      if whole then travel.go_on(object) end
    elseif object.order or object.engaged then
      if object.owner then work(object, amount, whole) end
    else
      local cost = idle_cost[object.class]
      if cost and object.owner and holds.amount(object, cost) > 0 then population.pay_idle(object, amount, object) end
    end
  end
  for index = 1, count do
    local object = due[index]
    if object.calm ~= object.health and not object.gone then reckon(object) end
  end

  sight.refresh(was_fresh)
  if whole and scope ~= "player" and (world.turn + 1) % CENSUS == 0 then empires.take_census() end
  if whole then victory.check() end
end
