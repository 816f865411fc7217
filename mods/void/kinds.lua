-- The sorts of definition that this game is made of. Any mod can define more of each, extend them or patch them.

---@class void.Object
---@field id integer
---@field class Definition
---@field name string
---@field holds table<integer, table<string, number>> Amounts by allegiance, which is 0 for goods, and by resource.
---@field health number Of its hull.
---@field systems table<string, number> The health of each subsystem.
---@field mass number
---@field children void.Object[]
---@field parent? void.Object
---@field point? void.Point Nothing while it is between two.
---@field trip? { from: void.Point, to: void.Point, left: integer, total: integer }
---@field landed? boolean
---@field owner? integer
---@field controller? string The resource that controls it, where that is not its class's.
---@field remote? void.Object Where that resource is, if not aboard.
---@field awaiting? boolean It has an owner, and has yet to get their crew.
---@field unfinished? boolean
---@field technology? string What studying it teaches, where that is not its class's.
---@field order? void.Order
---@field engaged? void.Object Whom it is fighting off.
---@field defence? string
---@field fleet? void.Fleet
---@field seen_by integer A bit for each empire.
---@field planned? integer The turn on which a computer empire last thought about it.
---@field gone? boolean

---@class void.Point
---@field id integer
---@field name string
---@field x number
---@field y number
---@field root? void.Object

---@class void.Order
---@field task Definition
---@field target? void.Object
---@field destination? void.Object
---@field parameter? any
---@field amount? number
---@field [string] any

---@class void.Fleet
---@field id integer
---@field owner integer
---@field members void.Object[]
---@field fight? { strategy: Definition, attackees: void.Object[] }

---@class void.Empire
---@field index integer
---@field player Entity
---@field objects void.Object[] Those that it owns.
---@field known table<string, boolean> Its technologies.
---@field bonus table<string, number> What those add, by figure.
---@field progress table<string, number> Of research, from 0 to 100.
---@field points table<integer, "scanned"|"visited">
---@field charted table<integer, { object: void.Object, owner?: integer }> Natural bodies, as it last saw them.
---@field met table<integer, boolean>
---@field history integer[] Its population, every few ticks.
---@field foe? integer Who last attacked it.
---@field warned? integer The turn on which it was last told of an attack.
---@field selected? void.Object
---@field viewing? void.Point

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
  return {
    type = "map",
    of = { type = "number", min = 0 },
    default = {},
    doc = doc .. ' By full id, such as "void:ore".',
  }
end

local NAME = { type = "string", doc = "What the player calls it." }
local DESCRIPTION = text("What it is for.")
local OBJECT = { type = "table" }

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
    complexity = number(10, "Research is slower by this factor."),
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
    known_at_start = { type = "boolean", default = false, doc = "Every empire has it." },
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
    natural = {
      type = "boolean",
      default = false,
      doc = "It cannot be built or attacked, and is remembered once seen.",
    },
    mass = number(100, "When it is empty."),
    independent = {
      type = "boolean",
      default = true,
      doc = "Things can orbit it. One that is not stands on its parent.",
    },
    surface_area = number(0, "The room for things to land on it."),
    footprint = number(1, "The room that it takes when landed."),
    safe_orbit = number(1, "How many steps it is, for sight and weapons, between it and what is around it."),
    max_health = number(100, "Of its hull."),
    min_health = number(-50, "At this it is removed."),
    decay_rate = number(0.5, "The health lost each tick with no loyal crew, and for each unit of overload."),
    technology = id("technology", "Needed to build, repair or control it."),
    complexity = number(8, "Building and repair are slower by this factor."),
    upgrades_to = id("object_class", "What an upgrade makes of it."),
    controller = id("resource", "Whoever has this aboard controls it."),
    remote_control = { type = "boolean", default = false, doc = "Its controller may be on another object." },
    minimum = amounts("What building puts in, and what it needs to work."),
    starting = amounts("What a natural one has at first."),
    capacity = amounts("The suggested most of each resource."),
    hold = number(0, "The same, for goods that `capacity` does not name."),
    idle_cost = amounts("What it uses each idle tick."),
    waste = amounts("What it gives for that."),
    subsystems = {
      type = "map",
      of = { type = "number", min = 0 },
      default = {},
      doc = "The power of each. Tasks need them.",
    },
    subsystem_health = number(20, "The full health of each subsystem."),
    thrust = number(0, "Its velocity is this times the power of the drive that it uses."),
    scan = number(7, "How many steps it sees."),
    fire_power = number(0, "The damage that it deals each tick."),
    fire_range = number(2, "In steps."),
    armour = number(0, "100 halves damage."),
    tools = number(1, "Multiplies its building and research."),
  },
})

declare.kind("task", {
  doc = 'Something that an object can be ordered to do. `require("void:tasks.orders").define` adds one with its command.',
  example = 'patch.task("void:scan", { name = "Listen" })',
  fields = {
    name = NAME,
    description = DESCRIPTION,
    subsystem = { type = "string", optional = true, doc = "What an object needs for it." },
    hostile = { type = "boolean", default = false, doc = "Doing it to a stranger's object sets off its defence." },
    refusal = {
      type = "function",
      optional = true,
      params = { object = OBJECT, order = OBJECT },
      returns = { type = "string", optional = true },
      doc = "Says why an order cannot be given. The order lacks whatever is still to be asked.",
    },
    run = {
      type = "function",
      params = { object = OBJECT, order = OBJECT, amount = { type = "number" }, whole = { type = "boolean" } },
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
      params = { ship = OBJECT, targets = OBJECT },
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

-- A misspelt resource in a map of amounts would otherwise only show as a ship that is never finished.
on("start", function()
  for _, class in ipairs(defs.all("object_class")) do
    for _, field in ipairs({ "minimum", "starting", "capacity", "idle_cost", "waste" }) do
      for resource in pairs(class[field]) do
        assert(
          defs.find("resource", resource),
          ('%s of %s names "%s", which is no resource'):format(field, class.id, resource)
        )
      end
    end
  end
end, { priority = 10 })
