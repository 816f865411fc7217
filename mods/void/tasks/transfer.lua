local combat = require("rules.combat")
local holds = require("rules.holds")
local orders = require("tasks.orders")
local space = require("rules.space")

local AMOUNTS = { 1, 5, 10, 50, 100, 500 }
--- How far boarders can go over the capacity of an object that is not their own.
local BOARDING_PARTY = 10

--- The most that one object can put into another. Only an owner can overload an object at will, or cargo would be a
--- better weapon than any gun.
---@param object void.Object
---@param target void.Object
---@param id string
---@return number
local function limit(object, target, id)
  if target.owner == object.owner or target.class.decay_rate == 0 then return math.huge end
  local boarders = holds.resource(id).intelligence > 0 and BOARDING_PARTY or 0
  return math.max(0, holds.capacity(target.class, id) + boarders - holds.total(target, id))
end

---@param object void.Object
---@param order void.Order
---@return Option[]
local function held(object, order)
  local list, target = {}, assert(order.target)
  for _, resource in ipairs(defs.all("resource")) do
    local amount = holds.amount(object, resource.id)
    if amount > 0 then
      local why = limit(object, target, resource.id) == 0 and target.name .. " will take no more." or nil
      list[#list + 1] = { text = resource.name, detail = ("%.0f"):format(amount), disabled = why, value = resource }
    end
  end
  return list
end

---@param object void.Object
---@param order void.Order
---@return Option[]
local function amounts(object, order)
  local id = order.parameter.id
  local all, spare, room = holds.amount(object, id), holds.spare(object, id), holds.room(assert(order.target), id)
  local most = limit(object, order.target, id)
  ---@param amount number
  ---@return string?
  local function warning(amount)
    return amount > most and ("only %.0f can go"):format(most)
      or amount > room and "overloads " .. order.target.name
      or amount > spare and "leaves " .. object.name .. " unable to work"
      or nil
  end
  local list = { { text = "As many as fit", detail = ("%.0f"):format(math.min(spare, room)), value = "fit" } }
  for _, amount in ipairs(AMOUNTS) do
    if amount < all then list[#list + 1] = { text = tostring(amount), detail = warning(amount), value = amount } end
  end
  list[#list + 1] = { text = "All", detail = warning(all), value = "all" }
  return list
end

define.task("transfer", {
  name = "Move resources",
  description = "Moves people or goods to something beside it, even a stranger's.",
  run = function(object, order, _, whole)
    local target, id = order.target, order.parameter.id
    if not (whole and space.is_beside(object, target)) then return whole end
    if holds.resource(id).intelligence > 0 then combat.provoke(object, target) end
    local amount = order.amount == "all" and math.huge
      or order.amount == "fit" and math.min(holds.spare(object, id), holds.room(target, id))
      or order.amount
    holds.move(object, target, id, math.min(amount, limit(object, target, id)), object.owner)
    return true
  end,
})
orders.offer("transfer", {
  { key = "target", text = "To what?", among = "here", objects = space.is_beside, empty = "Nothing is beside it." },
  { key = "parameter", text = "Move what?", options = held, empty = "It holds nothing." },
  { key = "amount", text = "How many?", options = amounts },
})
