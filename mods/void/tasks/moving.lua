local combat = require("rules.combat")
local holds = require("rules.holds")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local sight = require("rules.sight")
local space = require("rules.space")
local travel = require("rules.travel")

local JUMP_FUEL = 10

orders.define("void:move", {
  name = "Move to",
  description = "Goes into orbit round an object, a step each tick.",
  subsystem = "drive",
  run = function(object, order, _, whole)
    return whole and (order.passed == order.target or travel.approach(object, order.target) ~= "going")
  end,
}, {
  {
    key = "target",
    text = "Move to what?",
    objects = function(object, other)
      return travel.berth(object, other) == other and other ~= object.parent
    end,
  },
})

--- Asks for a known point, nearest first.
---@param drive string
---@return void.Ask
local function which_point(drive)
  ---@param object void.Object
  ---@return Option[]
  local function options(object)
    local empire, list = state.empires[object.owner], {}
    for _, point in ipairs(state.points) do
      if empire.points[point.id] and object.point and point ~= object.point then
        local ticks, why = travel.ticks(object, point, drive)
        local detail = (ticks and ticks .. " ticks" or "")
          .. (empire.points[point.id] == "scanned" and ", unvisited" or "")
        list[#list + 1] = { text = point.name, detail = detail, disabled = why, value = point.id }
      end
    end
    table.sort(list, function(a, b)
      local here = assert(object.point)
      return space.distance(state.points[a.value], here) < space.distance(state.points[b.value], here)
    end)
    return list
  end
  return { key = "parameter", text = "To which star?", options = options, empty = "It is between the stars." }
end

orders.define("void:voyage", {
  name = "Travel",
  description = "Crosses to another star.",
  subsystem = "drive",
  run = function(object, order, _, whole)
    local to = state.points[order.parameter]
    return whole and (order.passed ~= nil or not travel.set_out(object, to) or object.point == to)
  end,
}, { which_point("drive") })

orders.define("void:jump", {
  name = "Jump",
  description = "Crosses to a distant star by hyperdrive, for " .. JUMP_FUEL .. " fuel.",
  subsystem = "hyperdrive",
  refusal = function(object)
    if holds.amount(object, "void:fuel") < JUMP_FUEL then return "It needs " .. JUMP_FUEL .. " fuel." end
  end,
  run = function(object, order, _, whole)
    if not whole then return false end
    object.landed = nil
    if travel.set_out(object, state.points[order.parameter], "hyperdrive") then
      holds.add(object, "void:fuel", -JUMP_FUEL)
    end
    return true
  end,
}, { which_point("hyperdrive") })

orders.define("void:land", {
  name = "Land",
  description = "Comes down on what it orbits.",
  subsystem = "drive",
  refusal = function(object)
    if object.landed then return "It has landed." end
    return not object.parent and "There is nothing below it." or space.why_no_room(object.class, object.parent)
  end,
  run = function(object, _, _, whole)
    if whole and object.parent and not space.why_no_room(object.class, object.parent) then object.landed = true end
    return whole
  end,
})

orders.define("void:carry", {
  name = "Carry",
  description = "Takes a lighter sibling under it, to bring along.",
  subsystem = "grapple",
  hostile = true,
  run = function(object, order, _, whole)
    local load = order.target
    if not whole then return false end
    if load.parent == object.parent and space.outweighs(object, load) then
      combat.provoke(object, load)
      space.attach(load, object, not load.class.independent)
    end
    return true
  end,
}, {
  {
    key = "target",
    text = "Carry what?",
    near = true,
    empty = "Nothing lighter is beside it.",
    objects = function(object, other)
      return other.parent == object.parent and space.outweighs(object, other)
    end,
  },
})

orders.define("void:drop", {
  name = "Drop",
  description = "Lets go of all that is under it.",
  subsystem = "grapple",
  refusal = function(object)
    if #object.children == 0 then return "It carries nothing." end
  end,
  run = function(object, _, _, whole)
    if whole then space.drop_children(object) end
    return whole
  end,
})

--- Finds the points in range, and warns of each ship that is coming from within it.
---@param object void.Object
local function sweep(object)
  local empire, here, range = state.empires[object.owner], assert(object.point), objects.power(object, "scanner")
  sight.scan(empire, here, range)
  for _, other in ipairs(state.objects) do
    local trip = other.trip
    local coming = trip and trip.to == here and other.owner ~= object.owner and not trip[empire.index]
    if trip and coming and space.distance(travel.position(other), here) <= range then
      trip[empire.index] = true
      objects.tell(object.owner, ("A ship is coming to %s, %d ticks out."):format(here.name, trip.left), "#e8806a")
    end
  end
end

orders.define("void:scan", {
  name = "Scan",
  description = "Finds nearby stars, and warns of ships that are coming.",
  subsystem = "scanner",
  run = function(object, _, _, whole)
    if whole and object.point then sweep(object) end
  end,
})

orders.define("void:explore", {
  name = "Explore",
  description = "Scans and visits one new star after another.",
  subsystem = "scanner",
  refusal = function(object)
    if not object.systems.drive then return "It has no drive." end
  end,
  run = function(object, _, _, whole)
    if not (whole and object.point) then return false end
    sweep(object)
    local best, nearest = nil, math.huge
    for id, how in pairs(state.empires[object.owner].points) do
      local distance = space.distance(object.point, state.points[id])
      if how == "scanned" and distance < nearest and travel.ticks(object, state.points[id], "drive") then
        best, nearest = state.points[id], distance
      end
    end
    if not best then objects.tell(object.owner, object.name .. " has visited every star that it can find.") end
    return not (best and travel.set_out(object, best))
  end,
})

orders.define("void:wormhole", {
  name = "Open wormhole",
  description = "Whatever starts to orbit it comes out at another that is open.",
  subsystem = "wormhole",
  run = function() end,
}, {
  {
    key = "target",
    text = "Leading where?",
    empty = "You know of no other mouth.",
    objects = function(_, other)
      return other.class.subsystems.wormhole or other.class.role == "wormhole"
    end,
  },
})
