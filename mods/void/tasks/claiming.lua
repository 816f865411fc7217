local alliances = require("rules.alliances")
local empires = require("rules.empires")
local holds = require("rules.holds")
local news = require("rules.news")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local ownership = require("rules.ownership")
local sight = require("rules.sight")
local space = require("rules.space")
local travel = require("rules.travel")

--- Puts up a building at once, if the world has room and all that goes into it.
---@param class Definition
---@param planet void.Object
local function unfold(class, planet)
  if space.why_no_room(class, planet) then return end
  for resource, least in pairs(class.minimum) do
    if holds.spare(planet, resource) < least then return end
  end
  for resource, least in pairs(class.minimum) do
    holds.add(planet, resource, -least)
  end
  objects.commission(objects.make(class, planet, planet.owner))
end

define.task("settle", {
  name = "Settle",
  description = "Lands its people on a free world, claims it, and becomes a shipyard there.",
  subsystem = "settler",
  run = function(ship, order, _, whole)
    local planet, empire, becomes = order.target, objects.empire(ship), ship.class.settles_as
    local way = whole and travel.approach(ship, planet) or "going"
    if planet.owner and sight.sees(empire, planet) then
      news.tell(empire.index, ship.name .. " found " .. planet.name .. " taken.", "bad")
      return true
    end
    if way ~= "there" then return way == "stuck" end
    holds.empty(ship, planet)
    objects.remove(ship)
    if ownership.commandeer(planet, empire) then return true end
    if becomes then unfold(assert(defs.find("object_class", becomes)), planet) end
    if empire.selected == ship then empire.selected = planet end
    news.tell(empire.index, "You have settled " .. planet.name .. ".", "good")
  end,
})
orders.offer("settle", {
  {
    key = "target",
    text = "Settle which world?",
    empty = "You know of no free world. Explore first.",
    objects = function(ship, other)
      return other.class.role == "world" and not sight.owner(objects.empire(ship), other)
    end,
  },
})

define.task("jam", {
  name = "Jam",
  description = "Takes over all that an object controls from afar, unless its owner has better encryption.",
  subsystem = "jammer",
  hostile = true,
  run = function(jammer, order, _, whole)
    local source = order.target
    local way = whole and travel.approach(jammer, source) or "going"
    if way ~= "there" then return way == "stuck" end
    if not source.owner or alliances.are_allies(source.owner, jammer.owner) then return true end
    local victim, taken = objects.empire(source), 0
    if empires.encryption(victim) > empires.encryption(objects.empire(jammer)) then
      news.tell(jammer.owner, "The signals from " .. source.name .. " are too well encrypted.", "bad")
      return true
    end
    for _, object in ipairs({ table.unpack(victim.objects) }) do
      if object.remote == source then
        news.tell(victim.index, object.name .. " no longer answers.", "bad")
        objects.hand_to(object, jammer.owner)
        object.remote, object.controller, taken = jammer, jammer.controller or jammer.class.controller, taken + 1
      end
    end
    news.tell(jammer.owner, ("%s has taken over %d of what %s controlled."):format(jammer.name, taken, source.name))
    return true
  end,
})
orders.offer("jam", {
  {
    key = "target",
    text = "Jam the signals from what?",
    empty = "You know of no stranger.",
    objects = function(jammer, other)
      local owner = sight.owner(objects.empire(jammer), other)
      return owner and not alliances.are_allies(owner, jammer.owner)
    end,
  },
})
