local empires = require("rules.empires")
local objects = require("rules.objects")
local sight = require("rules.sight")
local space = require("rules.space")

--- Giving orders. Each task has a command of the same id, which takes an object's number and then what the task asks.
--- People and computers both go through those commands.
---@class void.orders
local orders = {}

---@class void.Ask
---@field key string The field of the order that the answer fills.
---@field text string The question.
---@field options? fun(object: void.Object, order: void.Order): Option[] What there is to choose from.
---@field objects? fun(object: void.Object, other: void.Object, order: void.Order): any In its place: which known objects can be chosen.
---@field among? "here"|"charted"|"known" Those are at its own point; or also natural bodies elsewhere, as usual; or anywhere.
---@field empty? string Why the order is not possible when there is nothing to choose.

--- What each task asks, by its full id. It is filled while mods load.
---@type table<string, void.Ask[]>
local ASKS = {}

local NO_TARGET = "There is no target."

--- An object, a fleet or an alliance is given by its number, which a button supplies.
orders.NUMBER = { type = "number", text = "Which one?", min = 1 }

--- Objects as the options of a prompt, the nearest to a point first.
---@param empire void.Empire
---@param list void.Object[]
---@param here void.Point
---@return Option[]
function orders.options(empire, list, here)
  local options, distance = {}, {}
  for index, object in ipairs(list) do
    local owner, point = state.empires[sight.owner(empire, object)], space.bound_for(object)
    local whose = owner == empire and ", yours" or owner and ", " .. owner.player.name or ""
    options[index] = {
      text = object.name,
      glyph = object.class.glyph,
      colour = owner and owner.player.colour,
      detail = (object.class.name or "Unknown") .. (point == here and " here" or " at " .. point.name) .. whose,
      value = object.id,
    }
    distance[options[index]] = space.distance(point, here)
  end
  table.sort(options, function(a, b)
    return distance[a] < distance[b]
  end)
  return options
end

--- The known objects that answer a question. With `first_only` it stops at one.
---@param object void.Object
---@param ask void.Ask
---@param order void.Order
---@param first_only? boolean
---@return void.Object[]
local function candidates(object, ask, order, first_only)
  local empire, here, found = objects.empire(object), space.bound_for(object), {}
  local known = sight.known(empire, ask.among ~= "known" and here or nil)
  for _, chart in pairs((ask.among or "charted") == "charted" and empire.charted or {}) do
    if chart.object.point ~= here then known[#known + 1] = chart.object end
  end
  for _, other in ipairs(known) do
    if other ~= object and other.point and other.class.valid and ask.objects(object, other, order) then
      found[#found + 1] = other
      if first_only then break end
    end
  end
  return found
end

--- Whether an object is the sort that can do a task.
---@param object void.Object
---@param task Definition
---@return boolean
function orders.suits(object, task)
  local subsystem, suits = task.subsystem, task.suits
  return (not subsystem or object.class.subsystems[subsystem] ~= nil) and (not suits or suits(object) == true)
end

--- Why an object cannot be given an order, as far as the order has been filled in.
---@param object void.Object
---@param order void.Order
---@return string?
local function why_not(object, order)
  local task = order.task
  local part = task.subsystem and task.subsystem:gsub("_", " ")
  if not orders.suits(object, task) then return part and "It has no " .. part .. "." or "It cannot do that." end
  return objects.why_idle(object)
    or part and objects.soundness(object, task.subsystem) == 0 and "Its " .. part .. " is out of action."
    or task.refusal and task.refusal(object, order)
    or nil
end

--- Why an object cannot begin a task at all, if it cannot.
---@param object void.Object
---@param task Definition
---@return string?
function orders.why_not(object, task)
  local order, ask = { task = task }, (ASKS[task.id] or {})[1]
  local refusal = why_not(object, order)
  if refusal or not ask then return refusal end
  local answers = ask.options and ask.options(object, order) or candidates(object, ask, order, true)
  if not answers[1] then return ask.empty or NO_TARGET end
end

--- Gives an object an order, or the reason why it cannot take it.
---@param object void.Object
---@param order void.Order
---@return string?
function orders.give(object, order)
  local refusal = why_not(object, order)
  if refusal then return refusal end
  objects.empire(object).done[order.task.id] = true
  objects.set_order(object, order)
end

--- One of a player's own objects, by its number.
---@param player Entity
---@param id any
---@return void.Object?
function orders.own(player, id)
  local object = space.find(id)
  return object and object.owner == empires.of(player).index and object.class.valid and object or nil
end

---@param id string
---@param ... any The answers so far.
---@return void.Order
local function order_of(id, ...)
  local order = { task = assert(defs.find("task", id)) }
  for index, answer in ipairs({ ... }) do
    local ask = ASKS[id][index]
    order[ask.key] = ask.objects and space.find(answer) or answer
  end
  return order
end

--- Defines the command that orders a task. Without one, only scripts can set an object that task.
---@param name string Of a task that the calling mod has defined.
---@param asks? void.Ask[]
function orders.offer(name, asks)
  local prompts = { orders.NUMBER }
  ---@type string
  local id
  for index, ask in ipairs(asks or {}) do
    ---@param player Entity
    ---@param subject integer
    ---@param ... any
    ---@return Option[]
    local function options(player, subject, ...)
      local object, order = orders.own(player, subject), order_of(id, ...)
      local refusal = object and index == 1 and why_not(object, order)
      if refusal or not object then
        return { { text = order.task.name, disabled = refusal or "That is not yours.", value = false } }
      end
      if ask.options then return ask.options(object, order) end
      return orders.options(objects.empire(object), candidates(object, ask, order), space.bound_for(object))
    end
    prompts[index + 1] = { type = "choice", text = ask.text, options = options, empty = ask.empty or NO_TARGET }
  end
  id = define.command(name, {
    label = name:gsub("_", " "):gsub("^%l", string.upper),
    hidden = true,
    prompts = prompts,
    run = function(player, subject, ...)
      local object = orders.own(player, subject)
      if not object then return "That is not yours." end
      local refusal = orders.give(object, order_of(id, ...))
      if not refusal then player:play_sound("order") end
      return refusal
    end,
  })
  ASKS[id] = asks or {}
  -- This changes nothing, but makes a misspelt name an error.
  patch.task(id, {})
end

return orders
