local news = require("rules.news")
local space = require("rules.space")

--- What each empire sees. Screens, prompts and computer empires all go through this.
---@class void.sight
local sight = {}

--- What sight needs of each class, read once.
local figures = setmetatable(cache(), {
  __index = function(known, class)
    known[class] = { scan = class.scan, orbit = class.safe_orbit, natural = class.natural }
    return known[class]
  end,
})

--- It is the empire's, or within sight of something that is, or has the empire's people aboard.
---@param empire void.Empire
---@param object void.Object
---@return boolean
function sight.sees(empire, object)
  local index = empire.index
  return not object.gone and (object.owner == index or object.seen_by & (1 << index) ~= 0 or object.holds[index] ~= nil)
end

--- It sees it, or it is a natural body that it once saw.
---@param empire void.Empire
---@param object void.Object
---@return boolean
function sight.knows(empire, object)
  return sight.sees(empire, object) or not object.gone and empire.charted[object.id] ~= nil
end

--- Who owns an object, as far as an empire knows.
---@param empire void.Empire
---@param object void.Object
---@return integer?
function sight.owner(empire, object)
  if sight.sees(empire, object) then return object.owner end
  return empire.charted[object.id] and empire.charted[object.id].owner
end

--- The objects that an empire knows of at a point, or anywhere.
---@param empire void.Empire
---@param point? void.Point
---@return void.Object[]
function sight.known(empire, point)
  local list = {}
  local all, index, bit, charted =
    point and space.tree(point.root) or state.objects, empire.index, 1 << empire.index, empire.charted
  for at = 1, #all do
    local object = all[at]
    if object.owner == index or object.seen_by & bit ~= 0 or charted[object.id] or object.holds[index] then
      list[#list + 1] = object
    end
  end
  return list
end

--- An empire sees an object.
---@param empire void.Empire
---@param object void.Object
local function behold(empire, object)
  local index, owner = empire.index, object.owner
  if figures[object.class].natural then
    local chart = empire.charted[object.id] or { object = object }
    empire.charted[object.id], chart.owner = chart, owner
  end
  if owner and owner ~= index and not empire.met[owner] then
    empire.met[owner] = true
    news.tell(index, "You have met " .. state.empires[owner].player.name .. ".", "good")
  end
end

--- Marks what one empire sees in a tree.
---@param empire void.Empire
---@param parents void.Object[] The top object and all that have children, each after its own parent.
local function survey(empire, parents)
  -- The steps of sight that are left at each of those: passed up the tree, and then down.
  local index, bit, left, root = empire.index, 1 << empire.index, {}, parents[1]
  for at = #parents, 1, -1 do
    local parent, best = parents[at], -1
    local children = parent.children
    for nth = 1, #children do
      local child = children[nth]
      local steps = left[child] or child.owner == index and not child.unfinished and figures[child.class].scan or -1
      if steps > best then best = steps end
    end
    local figure = figures[parent.class]
    left[parent] = math.max(best - figure.orbit, parent.owner == index and not parent.unfinished and figure.scan or -1)
  end
  if left[root] >= 0 then
    root.seen_by = root.seen_by | bit
    behold(empire, root)
  end
  for _, parent in ipairs(parents) do
    local children, steps = parent.children, left[parent] - figures[parent.class].orbit
    for nth = 1, #children do
      local child = children[nth]
      local own = left[child]
      if own and steps > own then left[child] = steps end
      if steps >= 0 or child.owner == index or own and own >= 0 then
        child.seen_by = child.seen_by | bit
        if child.owner ~= index or figures[child.class].natural then behold(empire, child) end
      end
    end
  end
end

--- Works out anew what everyone sees, at the points where something has changed.
---@param everywhere? boolean At the others too, which an edit to a class may need.
function sight.refresh(everywhere)
  for _, point in ipairs(state.points) do
    if point.changed or everywhere then
      local parents, present = { point.root }, {}
      for _, parent in ipairs(parents) do
        local children = parent.children
        parent.seen_by, present[parent.owner or 0] = 0, true
        for nth = 1, #children do
          local child = children[nth]
          child.seen_by, present[child.owner or 0] = 0, true
          if child.children[1] then parents[#parents + 1] = child end
        end
      end
      for index, empire in ipairs(state.empires) do
        if present[index] then
          empire.points[point.id] = "visited"
          survey(empire, parents)
        end
      end
      point.changed = false
    end
  end
end

--- An empire has been through a wormhole, too quickly to look about.
---@param empire void.Empire
---@param mouth void.Object
function sight.pass_through(empire, mouth)
  empire.points[mouth.point.id] = "visited"
  if mouth.class.natural then empire.charted[mouth.id] = { object = mouth } end
end

--- Finds the points within a distance of a place that have something at them.
---@param empire void.Empire
---@param from void.Point
---@param distance number
function sight.scan(empire, from, distance)
  for _, point in ipairs(state.points) do
    if point.root and space.distance(from, point) <= distance then
      empire.points[point.id] = empire.points[point.id] or "scanned"
    end
  end
end

return sight
