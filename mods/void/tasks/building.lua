local holds = require("rules.holds")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local space = require("rules.space")

---@param builder void.Object
---@param class Definition
---@return boolean
local function understands(builder, class)
  return not class.technology or state.empires[builder.owner].known[class.technology] == true
end

--- The units of material, health or crew that a builder adds in a tick. The target's full health plays no part.
---@param builder void.Object
---@param class Definition
---@return number
local function rate(builder, class)
  local _, intelligence = holds.people(builder, builder.owner)
  return objects.figure(builder, "tools") * objects.power(builder, "yard") * intelligence / class.complexity
end

--- Brings the target's goods, or its people, towards their minimum, from the builder and its owner's parent.
--- True once they are all there.
---@param builder void.Object
---@param target void.Object
---@param people boolean
---@param order void.Order
---@param work number
---@return boolean
local function supply(builder, target, people, order, work)
  local done, parent = true, builder.parent
  for resource, least in pairs(target.class.minimum) do
    local lack = least - holds.amount(target, resource)
    if lack > 1e-9 and (holds.resource(resource).intelligence > 0) == people then
      local wanted = math.min(lack, work)
      local source = holds.spare(builder, resource) < wanted and parent and parent.owner == builder.owner and parent
        or builder
      if holds.spare(source, resource) >= wanted then
        holds.move(source, target, resource, wanted, builder.owner)
      else
        order.waiting = holds.resource(resource).name
      end
      done = false
    end
  end
  return done
end

--- True once the hull and every subsystem are whole.
---@param target void.Object
---@param work number
---@return boolean
local function mend(target, work)
  local class = target.class
  local done = target.health >= class.max_health
  target.health = math.min(class.max_health, target.health + work)
  for name in pairs(class.subsystems) do
    done = done and target.systems[name] == class.subsystem_health
    target.systems[name] = math.min(class.subsystem_health, (target.systems[name] or 0) + work)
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
  order.waiting = nil
  if
    not (
      supply(builder, target, false, order, work)
      and mend(target, work)
      and supply(builder, target, true, order, work)
    )
  then
    return false
  end
  if target.unfinished then objects.tell(builder.owner, target.name .. " is ready at " .. target.point.name .. ".") end
  target.unfinished = nil
  if target.class.remote_control and not objects.is_crewed(target) then target.remote = builder.parent end
  if target.systems.converter and not target.order then target.order = { task = defs.get("task", "convert") } end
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

---@param builder void.Object
---@param class Definition
---@return string?
local function why_not_build(builder, class)
  if not builder.parent then return "There is nowhere to put it." end
  return not class.independent and space.why_no_room(class, builder.parent) or nil
end

orders.define("void:build", {
  name = "Build",
  description = "Makes an object from what it and its parent hold. Without the materials, it waits.",
  subsystem = "yard",
  run = function(builder, order, amount)
    if not order.target then
      if why_not_build(builder, order.parameter) then return true end
      order.target = objects.frame(order.parameter, builder.owner)
      order.target.unfinished = true
      space.attach(order.target, builder.parent, not order.parameter.independent)
    end
    return construct(builder, order, amount)
  end,
}, {
  {
    key = "parameter",
    text = "Build what?",
    options = function(builder)
      local list = {}
      for _, class in ipairs(defs.all("object_class")) do
        if not class.natural and next(class.minimum) and understands(builder, class) then
          local detail, why = price(class) .. ". " .. class.description, why_not_build(builder, class)
          list[#list + 1] = { text = class.name, glyph = class.glyph, detail = detail, disabled = why, value = class }
        end
      end
      return list
    end,
  },
})

--- Asks for one of the owner's objects beside the builder.
---@param text string
---@param empty string
---@param suits fun(builder: void.Object, other: void.Object): any
---@return void.Ask
local function own_beside(text, empty, suits)
  return {
    key = "target",
    text = text,
    near = true,
    empty = empty,
    objects = function(builder, other)
      return other.owner == builder.owner
        and space.is_beside(builder, other)
        and other.health > 0
        and suits(builder, other)
    end,
  }
end

orders.define("void:repair", {
  name = "Repair",
  description = "Goes on building something that is damaged or unfinished.",
  subsystem = "yard",
  run = construct,
}, {
  own_beside("Repair what?", "Nothing beside it needs repair, and can take it.", function(builder, other)
    local needs = other.health < other.class.max_health or objects.why_idle(other)
    for name in pairs(other.class.subsystems) do
      needs = needs or objects.soundness(other, name) < 1
    end
    return needs and not other.class.natural and understands(builder, other.class)
  end),
})

orders.define("void:upgrade", {
  name = "Upgrade",
  description = "Empties an object into the yard, and builds it again as something better.",
  subsystem = "yard",
  run = function(builder, order, amount)
    local target = order.target
    if not order.stripped then
      if not space.is_beside(builder, target) then return true end
      for allegiance, amounts in pairs(target.holds) do
        for resource, held in pairs(amounts) do
          holds.move(target, builder, resource, held, allegiance)
        end
      end
      local class = assert(defs.find("object_class", target.class.upgrades_to))
      target.class, target.name, target.mass = class, class.name .. " " .. target.id, class.mass + 0.0
      target.systems, target.health, target.unfinished, target.order, order.stripped = {}, 1.0, true, nil, true
      space.settle(target)
    end
    return construct(builder, order, amount)
  end,
}, {
  own_beside("Upgrade what?", "Nothing beside it can be upgraded.", function(builder, other)
    return other.class.upgrades_to and understands(builder, assert(defs.find("object_class", other.class.upgrades_to)))
  end),
})
