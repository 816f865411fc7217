local empires = require("rules.empires")
local holds = require("rules.holds")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local sight = require("rules.sight")
local space = require("rules.space")

--- What the tests share. Resources, technologies and commands of Void go by their bare names here.
---@class void.support
local support = {}

---@type Scene
local scene

---@param id string
---@return string
local function full(id)
  return id:find(":") and id or "void:" .. id
end

--- A new star, at a point of its own.
---@param x number
---@param y number
---@return void.Object
function support.star(x, y)
  return objects.make("star", space.add_point("Star " .. x .. "," .. y, x, y))
end

--- Starts a game of three people who have all met, in a galaxy that holds nothing but one star, which it gives.
---@param options? { clock?: string, victory?: string, seats?: string[] }
---@return void.Object, Scene
function support.begin(options)
  options = options or {}
  local seats = options.seats or { "person", "person", "person" }
  scene = new_game({ clock = options.clock, seats = seats, choices = { victory = options.victory or "none" } })
  while space.all()[1] do
    objects.remove(space.all()[#space.all()])
  end
  local star = support.star(1000, 1000)
  for _, player in ipairs(world.players) do
    local empire = empires.of(player)
    empire.points, empire.charted, empire.viewing, empire.selected = {}, {}, star.point, nil
    for other = 1, #seats do
      empire.met[other] = other ~= empire.index or nil
    end
  end
  return star, scene
end

--- Sets what an object holds of some resources.
---@param object void.Object
---@param amounts table<string, number>
---@param empire? integer Whose people, if not its owner's.
function support.fill(object, amounts, empire)
  for resource, amount in pairs(amounts) do
    holds.add(object, full(resource), amount - holds.amount(object, full(resource), empire), empire)
  end
end

--- A finished object, whose owner understands it.
---@param class string
---@param place void.Object|void.Point
---@param owner? integer
---@param amounts? table<string, number>
---@return void.Object
function support.make(class, place, owner, amounts)
  local object = objects.make(assert(defs.find("object_class", full(class))), place, owner)
  if owner and object.class.technology then objects.empire(object).known[object.class.technology] = true end
  support.fill(object, amounts or {})
  sight.refresh()
  return object
end

--- An empire learns technologies, without their bonuses.
---@param empire integer
---@param ... string
function support.teach(empire, ...)
  for _, id in ipairs({ ... }) do
    empires.of(world.players[empire]).known[full(id)] = true
  end
end

---@param object void.Object
---@param resource string
---@param empire? integer
---@return number
function support.amount(object, resource, empire)
  return holds.amount(object, full(resource), empire)
end

--- A seat gives a command, with objects in place of their numbers. Gives the refusal.
---@param seat integer
---@param command string
---@param ... any
---@return string?
function support.try(seat, command, ...)
  local answers = { ... }
  for index, answer in ipairs(answers) do
    if type(answer) == "table" then answers[index] = answer.id end
  end
  return scene:command(full(command), answers, seat)
end

--- An object's owner gives it an order, which must be accepted.
---@param object void.Object
---@param command string
---@param ... any
function support.order(object, command, ...)
  local refusal = support.try(assert(object.owner), command, object, ...)
  if refusal then error(command .. " was refused: " .. refusal, 2) end
end

--- What an object's panel says against a task.
---@param object void.Object
---@param task string
---@return string?
function support.why_not(object, task)
  return orders.why_not(object, assert(defs.find("task", full(task))))
end

--- Fails at the caller's line unless two values are equal or, if numbers, very nearly.
---@param found any
---@param expected any
function support.same(found, expected)
  local is_near = type(found) == "number" and type(expected) == "number" and math.abs(found - expected) < 1e-6
  if not (is_near or found == expected) then
    local function show(value)
      return tostring(type(value) == "table" and value.name or value)
    end
    error(("expected %s, and found %s"):format(show(expected), show(found)), 2)
  end
end

return support
