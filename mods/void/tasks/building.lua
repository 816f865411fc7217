local empires = require("rules.empires")
local holds = require("rules.holds")
local news = require("rules.news")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local space = require("rules.space")

--- The units of material, health or crew that a builder adds in a tick. The target's full health plays no part.
---@param builder void.Object
---@param class Definition
---@return number
local function rate(builder, class)
  local _, intelligence = holds.people(builder, builder.owner)
  local power = builder.systems.yard and objects.power(builder, "yard") or 1
  return objects.figure(builder, "tools") * power * intelligence / class.complexity
end

--- Brings the target's goods, or its people, towards their minimum, from the builder or from a parent of its owner's.
--- True if they were all there.
---@param builder void.Object
---@param order void.Order
---@param people boolean
---@param work number
---@return boolean
local function supply(builder, order, people, work)
  local done, target, parent = true, assert(order.target), builder.parent
  local store = parent and parent.owner == builder.owner and parent or builder
  for resource, least in pairs(target.class.minimum) do
    local wanted = math.min(work, least - holds.amount(target, resource))
    if wanted > 1e-9 and (holds.resource(resource).intelligence > 0) == people then
      local source = holds.spare(builder, resource) >= wanted and builder or store
      if holds.spare(source, resource) >= wanted then
        holds.move(source, target, resource, wanted, builder.owner)
      else
        order.waiting = holds.resource(resource).name:lower()
      end
      done = false
    end
  end
  return done
end

--- Adds the subsystems, and health to them and to the hull. True if they were all whole.
---@param target void.Object
---@param work number
---@return boolean
local function mend(target, work)
  local class = target.class
  local done, full = target.health >= class.max_health, class.subsystem_health
  target.health = math.min(class.max_health, target.health + work)
  for name in pairs(class.subsystems) do
    local health = target.systems[name] or 0
    done, target.systems[name] = done and health >= full, math.min(full, health + work)
  end
  return done
end

--- One tick of the three phases: materials, then subsystems and health, then crew. True when it is over.
---@param builder void.Object
---@param order void.Order
---@param amount number
---@return boolean
local function construct(builder, order, amount)
  local target = assert(order.target)
  if target.owner ~= builder.owner or not space.is_beside(builder, target) or target.health <= 0 then return true end
  local work = rate(builder, target.class) * amount
  order.waiting, target.builder = nil, builder
  local is_whole = supply(builder, order, false, work) and mend(target, work) and supply(builder, order, true, work)
  if not is_whole then return false end
  if target.unfinished then
    news.tell(builder.owner, target.name .. " is ready at " .. space.bound_for(target).name .. ".")
  end
  if target.class.remote_control and not objects.is_crewed(target) then
    target.remote = builder.parent and builder.parent.owner == builder.owner and builder.parent or builder
  end
  objects.commission(target)
  return true
end

---@param class Definition
---@return string
local function price(class)
  local parts = {}
  for resource, amount in pairs(class.minimum) do
    parts[#parts + 1] = ("%g %s"):format(amount, holds.resource(resource).name:lower())
  end
  return table.concat(parts, ", ")
end

--- Defines a task that makes a new object around a site.
---@param id string
---@param task table
---@param site_of fun(builder: void.Object): void.Object?
---@param offers fun(class: Definition): boolean
local function define_building(id, task, site_of, offers)
  function task.refusal(builder)
    if not site_of(builder) then return "There is nowhere to put anything." end
  end
  function task.begin(builder, order)
    local frame = objects.frame(order.parameter, builder.owner)
    frame.unfinished, frame.builder, order.target = true, builder, frame
    space.attach(frame, assert(site_of(builder)), not frame.class.independent)
  end
  task.run = construct
  ---@param builder void.Object
  ---@return Option[]
  local function options(builder)
    local list, empire = {}, objects.empire(builder)
    for _, class in ipairs(defs.all("object_class")) do
      if not class.natural and next(class.minimum) and offers(class) and empires.understands(empire, class) then
        local why = not class.independent and space.why_no_room(class, assert(site_of(builder))) or nil
        local detail = price(class) .. ". " .. class.description
        list[#list + 1] = { text = class.name, glyph = class.glyph, detail = detail, disabled = why, value = class }
      end
    end
    return list
  end
  define.task(id, task)
  orders.offer(id, { { key = "parameter", text = "Build what?", options = options } })
end

define_building("build", {
  name = "Build",
  description = "Makes an object from what it and its parent hold. Without the materials, it waits.",
  subsystem = "yard",
}, function(yard)
  return yard.parent
end, function()
  return true
end)

---@param object void.Object
---@return boolean
local function is_world(object)
  return object.class.role == "world"
end

define_building("raise", {
  name = "Build by hand",
  description = "A world's own people put up a building, slowly.",
  suits = is_world,
}, function(world)
  return world
end, function(class)
  return not class.independent
end)

--- Asks for one of the owner's objects beside the builder, with health above zero.
---@param text string
---@param empty string
---@param suits fun(empire: void.Empire, other: void.Object): any
---@return void.Ask
local function own_beside(text, empty, suits)
  return {
    key = "target",
    text = text,
    among = "here",
    empty = empty,
    objects = function(builder, other)
      local is_within_reach = other.owner == builder.owner and other.health > 0 and space.is_beside(builder, other)
      return is_within_reach and suits(objects.empire(builder), other)
    end,
  }
end

---@param empire void.Empire
---@param other void.Object
---@return boolean
local function can_repair(empire, other)
  return not other.class.natural and empires.understands(empire, other.class) and objects.needs_repair(other)
end

define.task("repair", {
  name = "Repair",
  description = "Goes on building something that is damaged or unfinished.",
  subsystem = "yard",
  run = construct,
})
orders.offer("repair", { own_beside("Repair what?", "Nothing beside it needs repair, and can take it.", can_repair) })

define.task("restore", {
  name = "Repair by hand",
  description = "A world's own people go on with a building that is damaged or unfinished.",
  suits = is_world,
  run = construct,
})
orders.offer("restore", {
  own_beside("Repair what?", "No building on it needs repair, and can take it.", function(empire, other)
    return not other.class.independent and can_repair(empire, other)
  end),
})

define.task("upgrade", {
  name = "Upgrade",
  description = "Empties an object into the yard, and builds it again as something better.",
  subsystem = "yard",
  begin = function(builder, order)
    local target = order.target
    holds.empty(target, builder)
    local class = assert(defs.find("object_class", target.class.upgrades_to))
    objects.hand_to(target, builder.owner)
    target.class, target.name, target.mass = class, class.name .. " " .. target.id, class.mass + 0.0
    target.systems, target.health, target.unfinished, target.builder = {}, 1.0, true, builder
    space.settle(target)
  end,
  run = construct,
})
orders.offer("upgrade", {
  own_beside("Upgrade what?", "Nothing beside it can be upgraded.", function(empire, other)
    local better = other.class.upgrades_to
    return better and empires.understands(empire, assert(defs.find("object_class", better)))
  end),
})
