local alliances = require("rules.alliances")
local combat = require("rules.combat")
local empires = require("rules.empires")
local holds = require("rules.holds")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local ownership = require("rules.ownership")
local sight = require("rules.sight")
local travel = require("rules.travel")

orders.define("void:settle", {
  name = "Settle",
  description = "Lands its people on a free world, claims it, and becomes a shipyard there.",
  subsystem = "settler",
  run = function(ship, order, _, whole)
    local planet, owner = order.target, ship.owner
    local way = whole and travel.approach(ship, planet) or "going"
    if way ~= "there" then return way == "stuck" end
    if planet.owner then
      objects.tell(owner, ship.name .. " found " .. planet.name .. " taken.", "#e8806a")
      return true
    end
    for allegiance, amounts in pairs(ship.holds) do
      for resource, held in pairs(amounts) do
        holds.move(ship, planet, resource, held, allegiance)
      end
    end
    objects.remove(ship)
    if ownership.commandeer(planet, state.empires[owner]) then return true end
    -- The yard is made of what the ship brought.
    local yard = objects.make("shipyard", planet, owner)
    for resource, least in pairs(yard.class.minimum) do
      holds.add(planet, resource, -least, owner)
    end
    objects.tell(owner, "You have settled " .. planet.name .. ".", "#ffc86e")
  end,
}, {
  {
    key = "target",
    text = "Settle which world?",
    empty = "You know of no free world. Explore first.",
    objects = function(ship, other)
      return other.class.role == "world" and not sight.owner(state.empires[ship.owner], other)
    end,
  },
})

orders.define("void:jam", {
  name = "Jam",
  description = "Takes over all that an object controls from afar, unless its owner has better encryption.",
  subsystem = "jammer",
  hostile = true,
  run = function(jammer, order, _, whole)
    local source = order.target
    local way = whole and travel.approach(jammer, source) or "going"
    if way ~= "there" or not source.owner then return way ~= "going" end
    combat.provoke(jammer, source)
    local victim, taken = state.empires[source.owner], 0
    if empires.encryption(victim) > empires.encryption(state.empires[jammer.owner]) then
      objects.tell(jammer.owner, "The signals from " .. source.name .. " are too well encrypted.", "#e8806a")
      return true
    end
    for _, object in ipairs({ table.unpack(victim.objects) }) do
      if object.remote == source then
        objects.hand_to(object, jammer.owner)
        object.remote, object.controller, taken = jammer, jammer.controller or jammer.class.controller, taken + 1
      end
    end
    objects.tell(jammer.owner, ("%s has taken over %d objects."):format(jammer.name, taken))
    return true
  end,
}, {
  {
    key = "target",
    text = "Jam the signals from what?",
    empty = "You know of no stranger.",
    objects = function(jammer, other)
      local owner = sight.owner(state.empires[jammer.owner], other)
      return owner and not alliances.are_allies(owner, jammer.owner)
    end,
  },
})
