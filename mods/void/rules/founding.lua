local empires = require("rules.empires")
local holds = require("rules.holds")
local objects = require("rules.objects")
local sight = require("rules.sight")
local space = require("rules.space")

--- Makes the galaxy, and each empire's home in it.
---@class void.founding
local founding = {}

local POINTS_EACH = 5
--- Each point is at least the one distance from every other, and at most the other from some point, for scanners to find.
local NEAREST, FURTHEST = 9, 24
local FIRST_SCAN = 28
local HOME = { unskilled = 600, pilot = 30, scientist = 20, metal = 350, fuel = 100 }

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

local NUMERALS = { "I", "II", "III", "IV" }

---@param place { x: number, y: number }
---@return void.Point?, number
local function nearest_point(place)
  local nearest, least = nil, math.huge
  for _, point in ipairs(state.points) do
    local gap = space.distance(place, point)
    if gap < least then
      nearest, least = point, gap
    end
  end
  return nearest, least
end

---@param galaxy Definition
---@param index integer
---@param count integer
---@return { x: number, y: number }
local function find_place(galaxy, index, count)
  for try = 1, 200 do
    -- A layout that has no room left is stretched until it has.
    local given, stretch = galaxy.place(index, count), 1 + math.max(0, try - 20) / 20
    local place = { x = given.x * stretch, y = given.y * stretch }
    local nearest, gap = nearest_point(place)
    if nearest and gap > FURTHEST then
      local share = FURTHEST / gap
      return { x = nearest.x + (place.x - nearest.x) * share, y = nearest.y + (place.y - nearest.y) * share }
    end
    if gap >= NEAREST then return place end
  end
  error(
    ('the galaxy "%s" finds no room for point %d of %d. Keep them %d apart.'):format(galaxy.id, index, count, NEAREST)
  )
end

---@param count integer
local function lay_points(count)
  local galaxy, names = assert(defs.find("galaxy", world.choices.galaxy)), {}
  for index = 1, #STARTS * #ENDS do
    names[index] = STARTS[index % #STARTS + 1] .. ENDS[(index - 1) // #STARTS + 1]
  end
  names = world.rng:shuffle(names)
  for index = 1, count do
    local place = find_place(galaxy, index, count)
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
---@param classes (string|Definition)[]
---@return void.Object
local function system(point, classes)
  local star = objects.make("star", point)
  star.name = point.name
  for index, class in ipairs(classes) do
    objects.make(class, star).name = point.name .. " " .. NUMERALS[index]
  end
  return star.children[1]
end

--- One of the classes that occur by chance, or of those with a role.
---@param role? string
---@return Definition
local function any_body(role)
  local weights = {}
  for _, class in ipairs(defs.all("object_class")) do
    if class.frequency > 0 and (not role or class.role == role) then weights[class.id] = class.frequency end
  end
  return assert(defs.find("object_class", world.rng:weighted(weights)))
end

---@param player Entity
---@param temperament Definition
local function found(player, temperament)
  local empire = empires.add(player)
  local banner, point = BANNERS[(empire.index - 1) % #BANNERS + 1], loneliest()
  player.name, player.colour = banner[1]:gsub("^the", "The"), banner[2]
  local home = system(point, { "world", "asteroid", "gas_giant" })
  objects.hand_to(home, empire.index)
  for resource, amount in pairs(HOME) do
    holds.add(home, "void:" .. resource, amount)
  end
  for _, class in ipairs(home.class.homestead) do
    objects.commission(objects.make(assert(defs.find("object_class", class)), home, empire.index))
  end
  empire.temperament, empire.viewing, empire.selected = temperament, point, empires.having(empire, "scout")[1]
end

function founding.begin()
  lay_points(POINTS_EACH * #world.players + 2)
  local temperaments = world.rng:shuffle({ table.unpack(defs.all("temperament")) })
  for index, player in ipairs(world.players) do
    found(player, temperaments[(index - 1) % #temperaments + 1])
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
      local classes = { any_body("world") }
      for index = 2, math.random(1, 3) do
        classes[index] = any_body()
      end
      system(point, classes)
    end
  end
  state.worlds = 0
  for _, object in ipairs(state.objects) do
    if object.class.role == "world" then state.worlds = state.worlds + 1 end
  end
  for _, empire in ipairs(state.empires) do
    sight.scan(empire, assert(empire.viewing), FIRST_SCAN)
  end
  sight.refresh()
  empires.take_census()
end

return founding
