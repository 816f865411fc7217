-- Three new tasks, each with a technology and a ship, and no change to Void itself.

local combat = require("void:rules.combat")
local news = require("void:rules.news")
local objects = require("void:rules.objects")
local orders = require("void:tasks.orders")
local space = require("void:rules.space")
local travel = require("void:rules.travel")

--- Up to `most` of the foes that a ship sees within its range.
---@param ship void.Object
---@param most number
---@return void.Object[]
local function foes_in_range(ship, most)
  local foes = {}
  for _, other in ipairs(ship.point and combat.foes_in_sight(objects.empire(ship), ship.point) or {}) do
    if #foes < most and combat.in_range(ship, other) then foes[#foes + 1] = other end
  end
  return foes
end

define.task("gravity_well", {
  name = "Gravity well",
  description = "Drags down every stranger's ship that passes near.",
  subsystem = "gravity_well",
  run = function(well, _, _, whole)
    for _, ship in ipairs(whole and well.point and space.all() or {}) do
      local near = ship.trip
        and space.distance(travel.position(ship.trip), well.point) <= objects.power(well, "gravity_well")
      if near and combat.is_foe(well.owner, ship) then
        space.attach(ship, well)
        objects.set_order(ship, nil)
        news.tell(ship.owner, ship.name .. " has been dragged down at " .. well.point.name .. "!", "bad")
      end
    end
  end,
})
orders.offer("gravity_well")

define.task("emp", {
  name = "EMP",
  description = "One pulse burns out every subsystem of the foes in range, and its own coil.",
  subsystem = "emp",
  steadfast = true,
  run = function(ship, _, _, whole)
    if not whole then return false end
    for _, foe in ipairs(foes_in_range(ship, math.huge)) do
      for name in pairs(foe.systems) do
        foe.systems[name] = 0.0
      end
      combat.provoke(ship, foe)
    end
    ship.systems.emp = 0.0
    return true
  end,
})
orders.offer("emp")

define.task("barrage", {
  name = "Barrage",
  description = "Fires on several foes in range at once, at half strength.",
  subsystem = "fire_control",
  steadfast = true,
  run = function(ship, _, amount)
    for _, foe in ipairs(foes_in_range(ship, ship.class.subsystems.fire_control)) do
      combat.fire(ship, foe, amount / 2)
    end
  end,
})
orders.offer("barrage")

define.technology("gravitics", {
  name = "Gravitics",
  vague_name = "Why things fall",
  description = "Allows gravity wells.",
  complexity = 250,
  vital = { "void:hyperspace" },
})
define.technology("pulses", {
  name = "Pulse Coils",
  vague_name = "A very short spark",
  description = "Allows pulse ships.",
  complexity = 90,
  vital = { "void:lasers" },
})
define.technology("fire_control", {
  name = "Fire Control",
  vague_name = "Looking several ways",
  description = "Allows flak ships.",
  complexity = 90,
  vital = { "void:computers" },
})

define.object_class("gravity_well", {
  extends = "void:gate",
  name = "Gravity Well",
  description = "A trap for passing ships.",
  technology = "gravitics",
  subsystems = { gravity_well = 12 },
})

define.object_class("pulse_ship", {
  extends = "void:frigate",
  name = "Pulse Ship",
  description = "Leaves its foes whole, and helpless.",
  role = "",
  technology = "pulses",
  subsystems = { add = { emp = 1 } },
})

define.object_class("flak_ship", {
  extends = "void:frigate",
  name = "Flak Ship",
  description = "Takes on three at a time.",
  technology = "fire_control",
  subsystems = { add = { fire_control = 3 } },
})
