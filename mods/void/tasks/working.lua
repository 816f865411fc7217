local alliances = require("rules.alliances")
local orders = require("tasks.orders")
local population = require("rules.population")

define.task("convert", {
  name = "Convert",
  description = "Works as when idle, but takes what it uses from its parent, and puts what it makes there.",
  subsystem = "converter",
  begin = function(_, order)
    order.target = nil
  end,
  run = function(object, order, amount)
    local parent = object.parent
    if parent and (not parent.owner or alliances.are_allies(parent.owner, object.owner)) then
      order.waiting = population.pay_idle(object, amount, parent)
    else
      order.waiting = "a friendly world"
    end
  end,
})
orders.offer("convert")

-- rules/population.lua asks for this order. An object has only one, so it cannot also be moving.
define.task("stasis", {
  name = "Stasis",
  description = "Stops what it holds from growing or spoiling, as far as the field is sound.",
  subsystem = "stasis",
  refusal = function(object)
    if object.trip then return "It is moving." end
  end,
  run = function() end,
})
orders.offer("stasis")
