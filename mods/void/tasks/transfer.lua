local combat = require("rules.combat")
local holds = require("rules.holds")
local orders = require("tasks.orders")
local space = require("rules.space")

local AMOUNTS = { 1, 5, 10, 50, 100, 500 }

---@param object void.Object
---@return Option[]
local function held(object)
  local list = {}
  for _, resource in ipairs(defs.all("resource")) do
    local amount = holds.amount(object, resource.id)
    if amount > 0 then
      list[#list + 1] = { text = resource.name, detail = ("%.0f"):format(amount), value = resource }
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
  ---@param amount number
  ---@return string?
  local function warning(amount)
    return amount > room and "overloads " .. order.target.name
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

orders.define("void:transfer", {
  name = "Move resources",
  description = "Moves people or goods to something beside it, even a stranger's.",
  run = function(object, order, _, whole)
    local target, id = order.target, order.parameter.id
    if not (whole and space.is_beside(object, target)) then return whole end
    if holds.resource(id).intelligence > 0 then combat.provoke(object, target) end
    local amount = order.amount == "all" and math.huge
      or order.amount == "fit" and math.min(holds.spare(object, id), holds.room(target, id))
      or order.amount
    holds.move(object, target, id, amount, object.owner)
    return true
  end,
}, {
  { key = "target", text = "To what?", among = "here", objects = space.is_beside, empty = "Nothing is beside it." },
  { key = "parameter", text = "Move what?", options = held, empty = "It holds nothing." },
  { key = "amount", text = "How many?", options = amounts },
})
