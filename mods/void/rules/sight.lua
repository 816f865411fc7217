local objects = require("rules.objects")
local space = require("rules.space")

--- What each empire sees. Screens, prompts and computer empires all go through this.
---@class void.sight
local sight = {}

---@param empire void.Empire
---@param object void.Object
---@return boolean
function sight.sees(empire, object)
  return not object.gone and (object.owner == empire.index or object.seen_by & (1 << empire.index) ~= 0)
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
  for _, object in ipairs(point and space.tree(point.root) or state.objects) do
    if sight.knows(empire, object) then list[#list + 1] = object end
  end
  return list
end

--- Marks what one empire sees in a tree, which is listed with parents first.
---@param empire void.Empire
---@param tree void.Object[]
---@param figures table<Definition, table>
local function survey(empire, tree, figures)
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
        objects.tell(index, "You have met " .. state.empires[owner].player.name .. ".", "#ffc86e")
      end
    end
  end
end

--- Works out anew what everyone sees.
function sight.refresh()
  local figures = setmetatable({}, {
    -- For a class whose mod is not loaded.
    __index = function()
      return { scan = 0, orbit = 1 }
    end,
  })
  for _, class in ipairs(defs.all("object_class")) do
    figures[class] = { scan = class.scan, orbit = class.safe_orbit, natural = class.natural }
  end
  for _, object in ipairs(state.objects) do
    object.seen_by = 0
  end
  for _, point in ipairs(state.points) do
    local tree, present = space.tree(point.root), {}
    for at = 1, #tree do
      present[tree[at].owner or 0] = true
    end
    for index, empire in ipairs(state.empires) do
      if present[index] then
        empire.points[point.id] = "visited"
        survey(empire, tree, figures)
      end
    end
  end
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
