-- The sorts of definition that this game is made of. Any mod can define more of each, extend them or patch them.

---@param doc string
---@return table
local function text(doc)
  return { type = "string", default = "", doc = doc }
end

---@param default number
---@param doc string
---@return table
local function number(default, doc)
  return { type = "number", default = default, doc = doc }
end

---@param kind string
---@param doc string
---@return table
local function id(kind, doc)
  return { type = "id", kind = kind, optional = true, doc = doc }
end

---@param doc string
---@return table
local function amounts(doc)
  return { type = "map", kind = "resource", of = { type = "number", min = 0 }, default = {}, doc = doc }
end

---@param default boolean
---@param doc string
---@return table
local function boolean(default, doc)
  return { type = "boolean", default = default, doc = doc }
end

--- A number that others are divided by.
---@param default number
---@param doc string
---@return table
local function divisor(default, doc)
  return { type = "number", default = default, min = 0.001, doc = doc }
end

local NAME = { type = "string", doc = "What the player calls it." }
local DESCRIPTION = text("What it is for.")
local OBJECT = { type = "table", class = "void.Object" }
-- Each task fills in other fields of a void.Order, so its own hooks can count on them.
local ORDER = { type = "table" }

declare.kind("resource", {
  doc = "Something that objects hold: people, if it has intelligence, or else goods.",
  example = 'define.resource("ice", { name = "Ice", growth_rate = -0.01 })',
  fields = {
    name = NAME,
    intelligence = number(0, "Of each one."),
    mass = number(0.01, "Of each one."),
    breeds = id("resource", "What it gives rise to."),
    breeding_rate = number(0, "The share of its amount that it breeds each tick."),
    growth_rate = number(0, "The share by which it grows each tick. It may be negative."),
    death_rate = number(0, "The share that dies each tick in an object with less than `min_health`."),
    min_health = number(0, "The health that it needs of its object."),
    technology = id("technology", "What studying it teaches."),
    traits = { type = "list", of = { type = "string" }, default = {}, doc = "A mass death ray hits all with the same." },
  },
})

local TECHNOLOGIES = { type = "id", kind = "technology" }

declare.kind("technology", {
  doc = "Something that an empire can learn.",
  example = 'define.technology("sails", { name = "Solar Sails", vague_name = "Something about light" })',
  fields = {
    name = NAME,
    vague_name = { type = "string", doc = "What it is called until it is known." },
    description = DESCRIPTION,
    complexity = divisor(10, "Research is slower by this factor."),
    vital = { type = "list", of = TECHNOLOGIES, default = {}, doc = "It can never be learnt without these." },
    helpful = { type = "list", of = TECHNOLOGIES, default = {}, doc = "Needed too, unless there is a sample to study." },
    min_intelligence = number(0, "The total that a laboratory needs aboard."),
    encryption = number(0, "Jamming fails against an empire whose best is higher."),
    bonus = {
      type = "map",
      of = { type = "number" },
      default = {},
      doc = "Shares added to thrust, fire_power, armour, tools or research.",
    },
    known_at_start = boolean(false, "Every empire has it."),
  },
})

declare.kind("object_class", {
  doc = "A sort of object: a star, a world, a building or a ship.",
  example = 'define.object_class("barge", { extends = "void:miner", name = "Barge", hold = 900 })',
  fields = {
    name = NAME,
    description = DESCRIPTION,
    glyph = { type = "glyph", default = "•", doc = "The character that shows it." },
    role = text('What computer empires take it for, such as "warship".'),
    natural = boolean(false, "It cannot be built or attacked, and is remembered once seen."),
    frequency = number(0, "How often it goes round a star of a new galaxy, beside other classes."),
    homestead = {
      type = "list",
      of = { type = "id", kind = "object_class" },
      default = {},
      doc = "What an empire begins with, when this is its home.",
    },
    mass = number(100, "When it is empty."),
    independent = boolean(true, "Things can orbit it. One that is not stands on its parent."),
    surface_area = number(0, "The room for things to land on it."),
    footprint = number(1, "The room that it takes when landed."),
    safe_orbit = number(1, "How many steps it is, for sight and weapons, between it and what is around it."),
    max_health = divisor(100, "Of its hull."),
    min_health = number(-50, "At this it is removed."),
    decay_rate = number(0.5, "The health lost each tick with no loyal crew, and for each unit of overload."),
    technology = id("technology", "Needed to build, repair or control it."),
    complexity = divisor(8, "Building and repair are slower by this factor."),
    upgrades_to = id("object_class", "What an upgrade makes of it."),
    controller = id("resource", "Whoever has this aboard controls it."),
    settles_as = id("object_class", "What it becomes on a world that it settles."),
    standing_order = id("task", "What it sets about once it is finished, with its parent as the target."),
    remote_control = boolean(false, "Its controller may be on another object."),
    minimum = amounts("What building puts in, and what it needs to work."),
    starting = amounts("What a natural one has at first."),
    capacity = amounts("The suggested most of each resource."),
    hold = number(0, "The same, for goods that `capacity` does not name."),
    birth_control = boolean(true, "What it holds breeds and grows only up to its capacity."),
    idle_cost = amounts("What it uses each idle tick."),
    waste = amounts("What it gives for that."),
    subsystems = {
      type = "map",
      of = { type = "number", min = 0 },
      default = {},
      doc = "The power of each. Tasks need them.",
    },
    subsystem_health = divisor(20, "The full health of each subsystem."),
    thrust = number(0, "Its velocity is this times the power of the drive that it uses."),
    scan = number(6, "How many steps it sees."),
    fire_power = number(0, "The damage that it deals each tick."),
    fire_range = number(4, "In steps."),
    armour = { type = "number", default = 0, order = 1, doc = "100 halves damage." },
    tools = number(1, "Multiplies its building and research."),
  },
})

declare.kind("task", {
  doc = 'Something that an object can be ordered to do. `require("void:tasks.orders").offer` gives one its command.',
  example = 'patch.task("void:scan", { name = "Listen" })',
  fields = {
    name = NAME,
    description = DESCRIPTION,
    subsystem = { type = "string", optional = true, doc = "What an object needs for it." },
    suits = {
      type = "function",
      optional = true,
      params = { object = OBJECT },
      returns = { type = "boolean" },
      doc = "Whether an object is the sort to be offered it.",
    },
    hostile = boolean(false, "Trying it on a stranger's object at the same point sets off that object's defence."),
    steadfast = boolean(false, "It is not broken off to return fire."),
    begin = {
      type = "function",
      optional = true,
      params = { object = OBJECT, order = ORDER },
      doc = "Runs as the order is given.",
    },
    refusal = {
      type = "function",
      optional = true,
      params = { object = OBJECT, order = ORDER },
      returns = { type = "string", optional = true },
      doc = "Says why an order cannot be given. The order lacks whatever is still to be asked.",
    },
    run = {
      type = "function",
      params = { object = OBJECT, order = ORDER, amount = { type = "number" }, whole = { type = "boolean" } },
      returns = { type = "boolean", optional = true },
      doc = "Does one tick of it, or part of one. True ends the order.",
    },
  },
})

declare.kind("strategy", {
  doc = "How a fleet picks its targets.",
  example = 'define.strategy("first", { name = "In order", choose = function(_, targets) return targets[1] end })',
  fields = {
    name = NAME,
    choose = {
      type = "function",
      params = { ship = OBJECT, targets = { type = "list", of = OBJECT } },
      returns = OBJECT,
      doc = "One of the targets.",
    },
  },
})

declare.kind("galaxy", {
  doc = "A way to lay out the stars.",
  example = 'define.galaxy("line", { name = "Line", place = function(index) return { x = 12 * index, y = 0 } end })',
  fields = {
    name = NAME,
    description = DESCRIPTION,
    place = {
      type = "function",
      params = { index = { type = "integer" }, count = { type = "integer" } },
      returns = { type = "table" },
      doc = "The x and y of one point. It is asked again for one that is too near another.",
    },
  },
})

declare.kind("temperament", {
  doc = "What a computer empire cares for. They are dealt out at random.",
  example = 'define.temperament("hermit", { name = "Hermit", warships = 0, laboratories = 9 })',
  fields = {
    name = NAME,
    warships = number(2, "How many it wants for each of its worlds."),
    laboratories = number(3, "How many it wants."),
    settlers = number(2, "How many it sends out at once."),
    wave = number(5, "The warships that it gathers before it attacks."),
  },
})
