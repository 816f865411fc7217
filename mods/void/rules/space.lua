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
  local point = { id = #state.points + 1, name = name, x = x, y = y }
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

--- An object, and all that is under it.
---@param object? void.Object
---@param into? void.Object[]
---@return void.Object[]
function space.tree(object, into)
  into = into or {}
  into[#into + 1] = object
  for _, child in ipairs(object and object.children or {}) do
    space.tree(child, into)
  end
  return into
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
  if object.point == point then return end
  for _, each in ipairs(space.tree(object)) do
    each.point = point
  end
end

--- Restores the order of mass round an object, by swapping it with its parent or with a child.
---@param object void.Object
function space.settle(object)
  while object.parent and space.outweighs(object, object.parent) do
    local light = object.parent --[[@as void.Object]]
    object.trip, light.trip = light.trip, nil
    link(object, light.parent, light.point)
    link(light, object, object.point)
    space.settle(light)
  end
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
  object.trip = nil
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
    object.trip = nil
    link(object, nil, point)
  end
end

--- The far end of a wormhole, if both ends are open.
---@param object void.Object
---@return void.Object?
local function far_end(object)
  local other = object.order and object.order.task.id == "void:wormhole" and object.order.target or nil
  return other and not other.gone and other.order and other.order.task.id == "void:wormhole" and other or nil
end

--- Starts to orbit another object, which as a wormhole sends it on.
---@param object void.Object
---@param parent void.Object
function space.enter(object, parent)
  local beyond = far_end(parent)
  space.attach(object, beyond or parent, not object.class.independent)
  if beyond and object.order then object.order.passed = parent end
end

--- Takes an object off its tree, with what it carries. If it was the top, the heaviest of those stays in its place.
---@param object void.Object
function space.detach(object)
  local point = not object.parent and object.point or nil
  local orphans = point and { table.unpack(object.children) } or {}
  link(object, nil, nil)
  for _, child in ipairs(orphans) do
    space.arrive(child, point --[[@as void.Point]])
  end
end

--- Makes an object's children its siblings.
---@param object void.Object
function space.drop_children(object)
  for _, child in ipairs({ table.unpack(object.children) }) do
    if object.parent then space.attach(child, object.parent, not child.class.independent) end
  end
end

---@param object void.Object
function space.remove(object)
  space.drop_children(object)
  local lost = object.point and {} or { table.unpack(object.children) }
  space.detach(object)
  object.gone, object.order, object.trip = true, nil, nil
  space.take_from(state.objects, object)
  if object.fleet then space.take_from(object.fleet.members, object) end
  for _, passenger in ipairs(lost) do
    space.remove(passenger)
  end
end

--- Why one object cannot land on another, if it cannot.
---@param class Definition
---@param ground void.Object
---@return string?
function space.why_no_room(class, ground)
  local free = ground.class.surface_area
  for _, child in ipairs(ground.children) do
    if child.landed then free = free - child.class.footprint end
  end
  if free < class.footprint then return "There is no room on " .. ground.name .. "." end
end

--- The steps between two objects, each as long as its parent's safe orbit. Infinite between two points.
---@param a void.Object
---@param b void.Object
---@return number
function space.steps(a, b)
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
  return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
end

return space
