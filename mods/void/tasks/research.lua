local empires = require("rules.empires")
local holds = require("rules.holds")
local objects = require("rules.objects")
local orders = require("tasks.orders")
local space = require("rules.space")

--- Having a sample makes research this many times as fast.
local SAMPLE = 3

---@param lab void.Object
---@param technology Definition
---@return string?
local function why_too_hard(lab, technology)
  local _, intelligence = holds.people(lab, lab.owner)
  if intelligence < technology.min_intelligence then
    return ("It needs a total intelligence of %g aboard, and has %d."):format(
      technology.min_intelligence,
      math.floor(intelligence)
    )
  end
end

--- Adds to the progress on a technology, out of 100. True once it is known.
---@param lab void.Object
---@param technology Definition
---@param amount number
---@return boolean
local function advance(lab, technology, amount)
  local empire = objects.empire(lab)
  if empire.known[technology.id] then return true end
  if why_too_hard(lab, technology) then return false end
  local _, intelligence = holds.people(lab, lab.owner)
  local gain = intelligence
    * objects.figure(lab, "tools", "research")
    * objects.power(lab, "laboratory")
    / technology.complexity
  empire.progress[technology.id] = (empire.progress[technology.id] or 0) + gain * amount
  if empire.progress[technology.id] >= 100 - 1e-6 then empires.learn(empire, technology) end
  return empire.known[technology.id] == true
end

--- How fast a sample is studied: slower for each prerequisite that is missing, though not vital.
---@param lab void.Object
---@param technology Definition
---@return number
local function insight(lab, technology)
  return SAMPLE * (1 + empires.count_known(objects.empire(lab), technology.helpful)) / (1 + #technology.helpful)
end

--- What a laboratory's owner could learn from a sample of a technology.
---@param lab void.Object
---@param id? string
---@return Definition?
local function lesson(lab, id)
  local technology = id and defs.find("technology", id)
  return technology and empires.can_learn(objects.empire(lab), technology, true) and technology or nil
end

define.task("research", {
  name = "Research",
  description = "Works on something whose prerequisites are all known.",
  subsystem = "laboratory",
  run = function(lab, order, amount)
    if not order.parameter.valid then return true end
    order.waiting = why_too_hard(lab, order.parameter) and "more scientists" or nil
    return advance(lab, order.parameter, amount)
  end,
})
orders.offer("research", {
  {
    key = "parameter",
    text = "Research what?",
    empty = "There is nothing left to work out unaided.",
    options = function(lab)
      local empire, list = objects.empire(lab), {}
      for _, technology in ipairs(defs.all("technology")) do
        if empires.can_learn(empire, technology) then
          local detail = ("complexity %g, %d%% done"):format(
            technology.complexity,
            math.floor(empire.progress[technology.id] or 0)
          )
          list[#list + 1] = {
            text = technology.vague_name,
            detail = detail,
            disabled = why_too_hard(lab, technology),
            value = technology,
          }
        end
      end
      return list
    end,
  },
})

define.task("study", {
  name = "Study object",
  description = "Learns from an object beside it, the faster the sounder that is. It stops if the object leaves.",
  subsystem = "laboratory",
  run = function(lab, order, amount)
    local sample = order.target
    local technology = space.is_beside(lab, sample) and lesson(lab, sample.technology or sample.class.technology)
    if not technology then return true end
    order.parameter, order.waiting = technology, why_too_hard(lab, technology) and "more scientists" or nil
    local sound, count = 0, 0
    for name in pairs(sample.class.subsystems) do
      sound, count = sound + objects.soundness(sample, name), count + 1
    end
    local condition = count > 0 and sound / count or 1
    return advance(lab, technology, amount * insight(lab, technology) * condition * 10 / (2 + sample.class.complexity))
  end,
})
orders.offer("study", {
  {
    key = "target",
    text = "Study what?",
    among = "here",
    empty = "Nothing beside it has anything to teach.",
    objects = function(lab, other)
      return space.is_beside(lab, other) and lesson(lab, other.technology or other.class.technology)
    end,
  },
})

---@param lab void.Object
---@return Definition[]
local function lessons_aboard(lab)
  local list = {}
  for _, resource in ipairs(defs.all("resource")) do
    list[#list + 1] = holds.total(lab, resource.id) > 0 and lesson(lab, resource.technology) or nil
  end
  return list
end

define.task("analyse", {
  name = "Study resources",
  description = "Learns from all the resources that it holds.",
  subsystem = "laboratory",
  refusal = function(lab)
    if #lessons_aboard(lab) == 0 then return "It holds nothing with anything to teach." end
  end,
  run = function(lab, _, amount)
    local lessons = lessons_aboard(lab)
    for _, technology in ipairs(lessons) do
      advance(lab, technology, amount * insight(lab, technology))
    end
    return #lessons == 0
  end,
})
orders.offer("analyse")

define.task("record", {
  name = "Make data core",
  description = "Puts a technology in an object, which can be given to another empire to study.",
  subsystem = "laboratory",
  run = function(lab, order, _, whole)
    if whole and lab.parent then
      local core = objects.make("data_core", lab.parent, lab.owner)
      core.technology, core.remote = order.parameter.id, lab
      core.name = core.name .. " (" .. order.parameter.vague_name .. ")"
    end
    return whole
  end,
})
orders.offer("record", {
  {
    key = "parameter",
    text = "Of which technology?",
    empty = "You have learnt nothing yet.",
    options = function(lab)
      local list = {}
      for _, technology in ipairs(defs.all("technology")) do
        if objects.empire(lab).known[technology.id] and not technology.known_at_start then
          list[#list + 1] = { text = technology.name, value = technology }
        end
      end
      return list
    end,
  },
})
