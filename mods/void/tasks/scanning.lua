local alliances = require("rules.alliances")
local news = require("rules.news")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local sight = require("rules.sight")
local space = require("rules.space")
local travel = require("rules.travel")

--- Finds the points in range, once at each point.
---@param object void.Object
---@param order void.Order
local function sweep(object, order)
  local here = assert(object.point)
  if order.swept ~= here then sight.scan(objects.empire(object), here, objects.power(object, "scanner")) end
  order.swept = here
end

--- Warns once of each stranger that is coming from within range.
---@param object void.Object
local function watch(object)
  local empire, here, range = objects.empire(object), assert(object.point), objects.power(object, "scanner")
  local count, soonest = 0, math.maxinteger
  for _, trip in ipairs(here.inbound) do
    local is_new = not trip.noticed[empire.index] and not alliances.are_allies(trip.owner, empire.index)
    if is_new and space.distance(travel.position(trip), here) <= range then
      trip.noticed[empire.index], count, soonest = true, count + 1, math.min(soonest, trip.left)
    end
  end
  if count > 0 then
    local ships = count == 1 and "A ship is" or count .. " ships are"
    news.tell(empire.index, ("%s coming to %s, %s out."):format(ships, here.name, news.counted(soonest, "turn")), "bad")
  end
end

--- The nearest point that an empire has scanned and not visited, and that a ship's drive can be used for.
---@param ship void.Object
---@return void.Point?
local function nearest_unvisited(ship)
  local best, least, here = nil, math.huge, space.bound_for(ship)
  for id, how in pairs(objects.empire(ship).points) do
    local distance = how == "scanned" and space.distance(here, state.points[id])
    if distance and distance < least and travel.ticks(ship, state.points[id], "drive") then
      best, least = state.points[id], distance
    end
  end
  return best
end

define.task("explore", {
  name = "Explore",
  description = "Scans and visits one new star after another.",
  subsystem = "scanner",
  suits = function(object)
    return object.class.subsystems.drive ~= nil
  end,
  run = function(ship, order, _, whole)
    if not (whole and ship.point) then return false end
    sweep(ship, order)
    local goal = nearest_unvisited(ship)
    if not goal then news.tell(ship.owner, ship.name .. " has visited every star that it can find.") end
    return not (goal and travel.set_out(ship, goal))
  end,
})
orders.offer("explore")

define.task("scan", {
  name = "Scan",
  description = "Finds nearby stars, and warns of ships that are coming.",
  subsystem = "scanner",
  run = function(object, order, _, whole)
    if not (whole and object.point) then return end
    sweep(object, order)
    watch(object)
  end,
})
orders.offer("scan")
