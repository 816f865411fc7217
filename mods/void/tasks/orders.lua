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
---@field near? boolean Those objects are at the same point.
---@field empty? string Why the order is not possible when there is nothing to choose.

--- What each task asks, by its full id. It is filled while mods load.
---@type table<string, void.Ask[]>
local ASKS = {}

local SUBJECT = { type = "number", text = "Which object?", min = 1 }

--- An object as an option of a prompt.
---@param empire void.Empire
---@param object void.Object
---@return Option
function orders.option(empire, object)
  local owner = state.empires[sight.owner(empire, object) or 0]
  local place = object.point and object.point.name or "between the stars"
  return {
    text = object.name,
    glyph = object.class.glyph,
    colour = owner and owner.player.colour,
    detail = object.class.name .. ", " .. place .. (owner and ", " .. owner.player.name or ""),
    value = object.id,
  }
end

--- The options of one question, nearest first. With `first_only` it stops at one.
---@param object void.Object
---@param ask void.Ask
---@param order void.Order
---@param first_only? boolean
---@return Option[]
local function options_of(object, ask, order, first_only)
  if ask.options then return ask.options(object, order) end
  local empire, here, found = state.empires[object.owner], space.bound_for(object), {}
  for _, other in ipairs(sight.known(empire, ask.near and here or nil)) do
    if other ~= object and other.point and ask.objects(object, other, order) then found[#found + 1] = other end
    if first_only and found[1] then break end
  end
  table.sort(found, function(a, b)
    local da, db = space.distance(a.point, here), space.distance(b.point, here)
    return da < db or da == db and a.id < b.id
  end)
  for index, other in ipairs(found) do
    found[index] = orders.option(empire, other)
  end
  return found
end

--- Whether an object's class has what a task needs.
---@param object void.Object
---@param task Definition
---@return boolean
function orders.suits(object, task)
  return not task.subsystem or object.class.subsystems[task.subsystem] ~= nil
end

--- Why an object cannot be given an order, as far as the order has been filled in.
---@param object void.Object
---@param order void.Order
---@return string?
local function why_not(object, order)
  local task = order.task
  if not orders.suits(object, task) then return "It has no " .. task.subsystem .. "." end
  local broken = task.subsystem and objects.soundness(object, task.subsystem) == 0
  return objects.why_idle(object)
    or broken and "Its " .. task.subsystem .. " is out of action."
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
  if refusal or not ask or options_of(object, ask, order, true)[1] then return refusal end
  return ask.empty or "There is no target."
end

--- One of a player's own objects, by its number.
---@param player Entity
---@param id any
---@return void.Object?
function orders.own(player, id)
  local object = space.find(id)
  return object and object.owner == empires.of(player).index and object or nil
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

--- Defines a task, and the command that orders it.
---@param id string In full, such as "my_mod:tow".
---@param task table The fields of a `task`.
---@param asks? void.Ask[]
function orders.define(id, task, asks)
  local name, prompts = id:match(":(.*)"), { SUBJECT }
  ASKS[id] = asks or {}
  for index, ask in ipairs(ASKS[id]) do
    ---@param player Entity
    ---@param subject integer
    ---@param ... any
    ---@return Option[]
    local function options(player, subject, ...)
      local object = orders.own(player, subject)
      return object and options_of(object, ask, order_of(id, ...)) or {}
    end
    prompts[index + 1] =
      { type = "choice", text = ask.text, options = options, empty = ask.empty or "There is no target." }
  end
  define.task(name, task)
  define.command(name, {
    label = task.name,
    hidden = true,
    prompts = prompts,
    run = function(player, subject, ...)
      local object, order = orders.own(player, subject), order_of(id, ...)
      if not object then return "That is not yours." end
      local refusal = why_not(object, order)
      if not refusal then object.order = order end
      return refusal
    end,
  })
end

return orders
