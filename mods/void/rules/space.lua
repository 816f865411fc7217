--- Points, and the tree of objects at each. Going down a tree, each object is lighter than the one above it.
---@class void.space
local space = {}

--- In order of id.
state.points = {}
state.objects = {}
state.serial = 0

---@return integer
function space.next_id()
  state.serial = state.serial + 1
  return state.serial
end

---@param list any[]
---@param item any
function space.take_from(list, item)
  for index = #list, 1, -1 do
    if list[index] == item then table.remove(list, index) end
  end
end

---@param name string
---@param x number
---@param y number
---@return void.Point
function space.add_point(name, x, y)
  local point = { id = #state.points + 1, name = name, x = x, y = y, inbound = {}, changed = false }
  state.points[point.id] = point
  return point
end

--- Every object, oldest first.
---@return void.Object[]
function space.all()
  return state.objects
end

---@param id any
---@return void.Object?
function space.find(id)
  local low, high = 1, math.type(id) and #state.objects or 0
  while low <= high do
    local middle = (low + high) // 2
    local object = state.objects[middle]
    if object.id == id then return object end
    if object.id < id then
      low = middle + 1
    else
      high = middle - 1
    end
  end
end

--- Of two of one mass, the older counts as the heavier.
---@param a void.Object
---@param b void.Object
---@return boolean
function space.outweighs(a, b)
  return a.mass > b.mass or a.mass == b.mass and a.id < b.id
end

--- An object and all that is under it, each after its parent.
---@param object? void.Object
---@return void.Object[]
function space.tree(object)
  local list, at = { object }, 1
  while list[at] do
    local children = list[at].children
    if children[1] then table.move(children, 1, #children, #list + 1, list) end
    at = at + 1
  end
  return list
end

---@param object void.Object
---@param parent? void.Object
---@param point? void.Point
local function link(object, parent, point)
  if object.parent then space.take_from(object.parent.children, object) end
  if object.point and object.point.root == object then object.point.root = nil end
  object.parent, object.landed = parent, nil
  if parent then table.insert(parent.children, object) end
  if point and not parent then point.root = object end
  if point then point.changed = true end
  if object.point == point then return end
  if object.point then object.point.changed = true end
  for _, each in ipairs(space.tree(object)) do
    each.point, each.seen_by = point, 0
  end
end

---@param object void.Object
local function end_trip(object)
  if object.trip then space.take_from(object.trip.to.inbound, object.trip) end
  object.trip = nil
end

--- Restores the order of mass round an object, by swapping it with its parent or with a child.
---@param object void.Object
function space.settle(object)
  while object.parent and object.mass >= object.parent.mass and space.outweighs(object, object.parent) do
    local light = object.parent --[[@as void.Object]]
    object.trip, light.trip = light.trip, nil
    link(object, light.parent, light.point)
    link(light, object, object.point)
    space.settle(light)
  end
  local parent = object.parent
  if parent and object.mass > parent.heaviest then parent.heaviest = object.mass end
  if object.mass > object.heaviest then return end
  for _, child in ipairs(object.children) do
    if space.outweighs(child, object) then
      space.settle(child)
      space.settle(object)
      return
    end
  end
end

--- Puts an object around another.
---@param object void.Object
---@param parent void.Object
---@param landed? boolean
function space.attach(object, parent, landed)
  end_trip(object)
  link(object, parent, parent.point)
  object.landed = landed or nil
  space.settle(object)
end

--- Puts an object at a point, around whatever is there.
---@param object void.Object
---@param point void.Point
function space.arrive(object, point)
  if point.root then
    space.enter(object, point.root)
  else
    end_trip(object)
    link(object, nil, point)
  end
end

--- Takes an object, with all that is under it, off its tree and on its way to another point.
---@param object void.Object
---@param to void.Point
---@param ticks integer
function space.depart(object, to, ticks)
  object.trip =
    { from = assert(object.point), to = to, left = ticks, total = ticks, owner = object.owner, noticed = {} }
  table.insert(to.inbound, object.trip)
  link(object, nil, nil)
end

---@param object? void.Object
---@return boolean?
local function is_open(object)
  return object and object.order and object.order.task.id == "void:wormhole" and object.systems.wormhole ~= 0
end

--- The far end of a wormhole, if both ends are open.
---@param object void.Object
---@return void.Object?
function space.far_end(object)
  return is_open(object) and is_open(object.order.target) and object.order.target or nil
end

--- Starts to orbit another object, which as a wormhole sends it on.
---@param object void.Object
---@param parent void.Object
function space.enter(object, parent)
  local beyond = space.far_end(parent)
  space.attach(object, beyond or parent, not object.class.independent)
  if beyond and object.order then object.order.passed = parent end
end

--- Makes an object's children its siblings.
---@param object void.Object
function space.drop_children(object)
  for _, child in ipairs({ table.unpack(object.children) }) do
    if object.parent then space.attach(child, object.parent, not child.class.independent) end
  end
end

--- Takes an object out of the universe. What was under it stays at the point, or between two is given back as lost.
---@param object void.Object
---@return void.Object[]
function space.remove(object)
  space.drop_children(object)
  local point, orphans = object.point, { table.unpack(object.children) }
  end_trip(object)
  link(object, nil, nil)
  object.gone, object.order, object.defenders, object.builder = true, nil, nil, nil
  space.take_from(state.objects, object)
  if not point then return orphans end
  for _, child in ipairs(orphans) do
    space.arrive(child, point)
  end
  return {}
end

--- The part of an object's surface on which nothing has landed.
---@param ground void.Object
---@return number
function space.free_area(ground)
  local free = ground.class.surface_area
  for _, child in ipairs(ground.children) do
    if child.landed then free = free - (child.class.footprint or 0) end
  end
  return free
end

--- Why an object of a class cannot land on another, if it cannot.
---@param class Definition
---@param ground void.Object
---@return string?
function space.why_no_room(class, ground)
  if space.free_area(ground) < class.footprint then return "There is no room on " .. ground.name .. "." end
end

--- The steps between two objects, each as long as its parent's safe orbit. Infinite between two points.
---@param a void.Object
---@param b void.Object
---@return number
function space.steps(a, b)
  if a.parent == b then return b.class.safe_orbit end
  if a.parent and a.parent == b.parent and a ~= b then return 2 * a.parent.class.safe_orbit end
  local above, total = {}, 0
  ---@type void.Object?
  local at = a
  while at do
    above[at] = total
    total, at = total + (at.parent and at.parent.class.safe_orbit or 0), at.parent
  end
  total, at = 0, b
  while at and not above[at] do
    total, at = total + (at.parent and at.parent.class.safe_orbit or 0), at.parent
  end
  return at and total + above[at] or math.huge
end

--- The point where an object is, or where it is being taken.
---@param object void.Object
---@return void.Point
function space.bound_for(object)
  return object.point or object.trip and object.trip.to or space.bound_for(assert(object.parent))
end

--- A parent, a child or a sibling.
---@param a void.Object
---@param b void.Object
---@return boolean
function space.is_beside(a, b)
  return a ~= b and (a.parent == b or b.parent == a or a.parent ~= nil and a.parent == b.parent)
end

---@param a { x: number, y: number }
---@param b { x: number, y: number }
---@return number
function space.distance(a, b)
  local across, down = a.x - b.x, a.y - b.y
  return math.sqrt(across * across + down * down)
end

return space
