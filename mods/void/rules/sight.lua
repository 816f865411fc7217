local news = require("rules.news")
local space = require("rules.space")

--- What each empire sees. Screens, prompts and computer empires all go through this.
---@class void.sight
local sight = {}

--- What sight needs of each class, read once.
local figures = setmetatable({}, {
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

--- Marks what one empire sees in a tree, which is listed with parents first.
---@param empire void.Empire
---@param tree void.Object[]
local function survey(empire, tree)
  -- The steps of sight that are left at each object: passed up the tree, and then down.
  local left, index = {}, empire.index
  for at = #tree, 1, -1 do
    local object = tree[at]
    local steps, parent = left[object] or -1, object.parent
    if object.owner == index and not object.unfinished then
      local own = figures[object.class].scan
      if own > steps then steps = own end
    end
    left[object] = steps
    if parent then
      steps = steps - figures[parent.class].orbit
      if steps > (left[parent] or -1) then left[parent] = steps end
    end
  end
  for at = 1, #tree do
    local object = tree[at]
    local parent = object.parent
    local from_above = parent and left[parent] - figures[parent.class].orbit or -1
    if from_above > left[object] then left[object] = from_above end
    if left[object] >= 0 then
      local owner = object.owner
      object.seen_by = object.seen_by | 1 << index
      if figures[object.class].natural then
        local chart = empire.charted[object.id] or { object = object }
        empire.charted[object.id], chart.owner = chart, owner
      end
      if owner and owner ~= index and not empire.met[owner] then
        empire.met[owner] = true
        news.tell(index, "You have met " .. state.empires[owner].player.name .. ".", "good")
      end
    end
  end
end

--- Works out anew what everyone sees, at the points where something has changed.
---@param everywhere? boolean At the others too, which an edit to a class may need.
function sight.refresh(everywhere)
  for _, point in ipairs(state.points) do
    if point.changed or everywhere then
      local tree, present = space.tree(point.root), {}
      for at = 1, #tree do
        local object = tree[at]
        object.seen_by, present[object.owner or 0] = 0, true
      end
      for index, empire in ipairs(state.empires) do
        if present[index] then
          empire.points[point.id] = "visited"
          survey(empire, tree)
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
