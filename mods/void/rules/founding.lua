local empires = require("rules.empires")
local holds = require("rules.holds")
local objects = require("rules.objects")
local sight = require("rules.sight")
local space = require("rules.space")

--- Makes the galaxy, and each empire's home in it.
---@class void.founding
local founding = {}

local POINTS_EACH = 5
local NEAREST = 9
local FIRST_SCAN = 28

local BANNERS = {
  { "the Amber League", "#ffc86e" },
  { "the Tide Concord", "#6ec8f0" },
  { "the Ember Throne", "#f4806e" },
  { "the Verdant Union", "#9dd77b" },
  { "the Violet Synod", "#d0a0f0" },
  { "the Pale Fleet", "#e8e8f0" },
}
local STARTS =
  { "Al", "Bel", "Cor", "Den", "Ery", "Fom", "Hal", "Ix", "Kel", "Mir", "Nov", "Pro", "Rig", "Sar", "Tau", "Ves" }
local ENDS = { "ara", "eth", "ion", "is", "on", "ux" }
local BODIES = { world = 3, barren_world = 2, asteroid = 4, gas_giant = 2, derelict = 0.5 }
local NUMERALS = { "I", "II", "III", "IV" }

---@param count integer
local function lay_points(count)
  local galaxy, names = assert(defs.find("galaxy", world.choices.galaxy)), {}
  for index = 1, #STARTS * #ENDS do
    names[index] = STARTS[index % #STARTS + 1] .. ENDS[(index - 1) // #STARTS + 1]
  end
  names = world.rng:shuffle(names)
  for index = 1, count do
    local place
    for _ = 1, 30 do
      place = galaxy.place(index, count)
      local crowded = false
      for _, other in ipairs(state.points) do
        crowded = crowded or space.distance(place, other) < NEAREST
      end
      if not crowded then break end
    end
    space.add_point(names[index], place.x, place.y)
  end
end

--- The empty point that is furthest from all that are taken.
---@return void.Point
local function loneliest()
  local best, widest = state.points[1], -1
  for _, point in ipairs(state.points) do
    local gap = point.root and -1 or math.huge
    for _, other in ipairs(state.points) do
      if other.root then gap = math.min(gap, space.distance(point, other)) end
    end
    if gap > widest then
      best, widest = point, gap
    end
  end
  return best
end

--- A star with these bodies. Gives the first of them.
---@param point void.Point
---@param classes string[]
---@return void.Object
local function system(point, classes)
  local star = objects.make("star", point)
  star.name = point.name
  for index, class in ipairs(classes) do
    objects.make(class, star).name = point.name .. " " .. NUMERALS[index]
  end
  return star.children[1]
end

---@param player Entity
local function found(player)
  local empire = empires.add(player)
  local banner, point = BANNERS[(empire.index - 1) % #BANNERS + 1], loneliest()
  player.name, player.colour = banner[1]:gsub("^the", "The"), banner[2]
  local home = system(point, { "world", "asteroid", "gas_giant" })
  objects.hand_to(home, empire.index)
  for resource, amount in pairs({ unskilled = 600, pilot = 30, scientist = 10, metal = 350, fuel = 100 }) do
    holds.add(home, "void:" .. resource, amount)
  end
  for _, class in ipairs({ "shipyard", "refinery", "academy", "laboratory", "scout", "colony_ship" }) do
    local object = objects.make(class, home, empire.index)
    if object.systems.converter then object.order = { task = defs.get("task", "convert") } end
  end
  empire.viewing, empire.selected = point, empires.having(empire, "scout")[1]
  sight.scan(empire, point, FIRST_SCAN)
end

function founding.begin()
  lay_points(POINTS_EACH * #world.players + 2)
  for _, player in ipairs(world.players) do
    found(player)
  end
  local mouths = {}
  for index = 1, 2 do
    local point = loneliest()
    mouths[index] = objects.make("wormhole", point)
    mouths[index].name = point.name .. " Wormhole"
  end
  for index, mouth in ipairs(mouths) do
    mouth.order = { task = defs.get("task", "wormhole"), target = mouths[3 - index] }
  end
  for _, point in ipairs(state.points) do
    if not point.root then
      local classes = { world.rng:pick({ "world", "barren_world" }) }
      for index = 2, math.random(1, 3) do
        classes[index] = world.rng:weighted(BODIES)
      end
      system(point, classes)
    end
  end
  state.worlds = 0
  for _, object in ipairs(state.objects) do
    if object.class.role == "world" then state.worlds = state.worlds + 1 end
  end
  sight.refresh()
end

return founding
