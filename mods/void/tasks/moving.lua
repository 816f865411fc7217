local holds = require("rules.holds")
local news = require("rules.news")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local space = require("rules.space")
local travel = require("rules.travel")

local JUMP_FUEL = 10

define.task("move", {
  name = "Move to",
  description = "Goes into orbit round an object, a step each turn.",
  subsystem = "drive",
  steadfast = true,
  refusal = function(object, order)
    local to = order.target and order.target.point
    if to and to ~= space.bound_for(object) then return (select(2, travel.ticks(object, to, "drive"))) end
  end,
  run = function(object, order, _, whole)
    local target = order.target
    if not whole then return false end
    return order.passed == target
      or travel.approach(object, target) ~= "going"
      or order.passed == target
      or travel.is_at(object, target)
  end,
})
orders.offer("move", {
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
    local empire, here, list, distance = objects.empire(object), space.bound_for(object), {}, {}
    for _, point in ipairs(state.points) do
      if empire.points[point.id] and point ~= here then
        distance[point.id] = space.distance(point, here)
        local ticks, why = travel.ticks(object, point, drive)
        local detail = (ticks and news.counted(ticks, "turn") or "")
          .. (empire.points[point.id] == "scanned" and ", unvisited" or "")
        list[#list + 1] = { text = point.name, detail = detail, disabled = why, value = point.id }
      end
    end
    table.sort(list, function(a, b)
      return distance[a.value] < distance[b.value]
    end)
    return list
  end
  return { key = "parameter", text = "To which star?", options = options, empty = "You know of no other star." }
end

---@param _ void.Object
---@param order void.Order
local function set_course(_, order)
  order.bound_for = state.points[order.parameter]
end

define.task("voyage", {
  name = "Travel",
  description = "Crosses to another star.",
  subsystem = "drive",
  steadfast = true,
  begin = set_course,
  run = function(object, order, _, whole)
    return whole and (not travel.set_out(object, order.bound_for) or object.point == order.bound_for)
  end,
})
orders.offer("voyage", { which_point("drive") })

define.task("jump", {
  name = "Jump",
  description = "Crosses to a distant star by hyperdrive, for " .. JUMP_FUEL .. " fuel.",
  subsystem = "hyperdrive",
  refusal = function(object)
    if holds.amount(object, "void:fuel") < JUMP_FUEL then return "It needs " .. JUMP_FUEL .. " fuel." end
  end,
  steadfast = true,
  begin = set_course,
  run = function(object, order, _, whole)
    if not (whole and object.point) then return false end
    object.landed = nil
    if object.point ~= order.bound_for and travel.set_out(object, order.bound_for, "hyperdrive") then
      holds.add(object, "void:fuel", -JUMP_FUEL)
    end
    return true
  end,
})
orders.offer("jump", { which_point("hyperdrive") })

define.task("land", {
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
orders.offer("land")

define.task("carry", {
  name = "Carry",
  description = "Takes a lighter sibling under it, to bring along.",
  subsystem = "grapple",
  hostile = true,
  run = function(object, order, _, whole)
    local load = order.target
    if not whole then return false end
    if object.parent and load.parent == object.parent and space.outweighs(object, load) then
      space.attach(load, object, not load.class.independent)
    end
    return true
  end,
})
orders.offer("carry", {
  {
    key = "target",
    text = "Carry what?",
    among = "here",
    empty = "Nothing lighter is beside it.",
    objects = function(object, other)
      return other.parent == object.parent and space.outweighs(object, other)
    end,
  },
})

define.task("drop", {
  name = "Drop",
  description = "Lets go of all that is under it.",
  subsystem = "grapple",
  refusal = function(object)
    if #object.children == 0 then return "It carries nothing." end
    if not (object.parent or object.trip) then return "It is all that they have to orbit." end
  end,
  run = function(object, _, _, whole)
    if whole then space.drop_children(object) end
    return whole
  end,
})
orders.offer("drop")

define.task("wormhole", {
  name = "Open wormhole",
  description = "Whatever starts to orbit it comes out at another that is open.",
  subsystem = "wormhole",
  run = function() end,
})
orders.offer("wormhole", {
  {
    key = "target",
    text = "Leading where?",
    among = "known",
    empty = "You know of no other mouth.",
    objects = function(_, other)
      return other.class.subsystems.wormhole or other.class.role == "wormhole"
    end,
  },
})
