define.object_class("ship", {
  abstract = true,
  glyph = "▲",
  controller = "pilot",
  technology = "rocketry",
  thrust = 3,
})

define.object_class("scout", {
  extends = "ship",
  name = "Scout",
  description = "Finds stars and worlds.",
  glyph = "△",
  role = "scout",
  mass = 40,
  max_health = 40,
  thrust = 5,
  scan = 9,
  minimum = { metal = 40, pilot = 1 },
  subsystems = { drive = 1, scanner = 28 },
})

define.object_class("colony_ship", {
  extends = "ship",
  name = "Colony Ship",
  description = "Settles a free world.",
  glyph = "◘",
  role = "settler",
  settles_as = "shipyard",
  mass = 600,
  minimum = { metal = 200, unskilled = 60, pilot = 2 },
  subsystems = { drive = 1, settler = 1 },
})

define.object_class("miner", {
  extends = "ship",
  name = "Miner",
  description = "Lands on an asteroid, and hauls its ore home.",
  glyph = "◊",
  role = "miner",
  mass = 200,
  hold = 150,
  upgrades_to = "skimmer",
  minimum = { metal = 70, pilot = 1 },
  subsystems = { drive = 1, cargo = 50, mine = 50, grapple = 1 },
})

define.object_class("skimmer", {
  extends = "miner",
  name = "Skimmer",
  description = "Mines from orbit, even a gas giant.",
  technology = "orbital_mining",
  complexity = 10,
  hold = 300,
  upgrades_to = false,
  minimum = { metal = 120, pilot = 2 },
  subsystems = { drive = 1, cargo = 60, mine_orbit = 60, grapple = 1 },
})

define.object_class("survey_ship", {
  extends = "ship",
  name = "Survey Ship",
  description = "A small laboratory that can go to a derelict.",
  glyph = "△",
  technology = "computers",
  mass = 250,
  hold = 20,
  minimum = { metal = 120, pilot = 2, scientist = 13 },
  subsystems = { drive = 1, cargo = 20, laboratory = 0.5 },
})

define.object_class("tug", {
  extends = "ship",
  name = "Tug",
  description = "Carries other objects, and people.",
  glyph = "◊",
  technology = "grapples",
  mass = 900,
  hold = 100,
  minimum = { metal = 100, pilot = 2 },
  capacity = { unskilled = 200, pilot = 40, scientist = 20, robot = 100 },
  subsystems = { drive = 1, grapple = 1, cargo = 50 },
})

define.object_class("frigate", {
  extends = "ship",
  name = "Frigate",
  description = "A light warship.",
  role = "warship",
  mass = 300,
  fire_power = 14,
  armour = 20,
  upgrades_to = "cruiser",
  minimum = { metal = 120, pilot = 5 },
  capacity = { fuel = 20 },
  idle_cost = { fuel = 0.1 },
  subsystems = { drive = 1, gun = 1 },
})

define.object_class("cruiser", {
  extends = "frigate",
  name = "Cruiser",
  description = "A warship whose ray can empty a world.",
  technology = "heavy_hulls",
  mass = 800,
  complexity = 10,
  max_health = 220,
  fire_power = 26,
  armour = 40,
  upgrades_to = "dreadnought",
  minimum = { metal = 240, pilot = 10 },
  subsystems = { drive = 1, gun = 1, death_ray = 2 },
})

define.object_class("dreadnought", {
  extends = "cruiser",
  name = "Dreadnought",
  description = "The last word.",
  technology = "capital_ships",
  mass = 1800,
  complexity = 12,
  max_health = 450,
  fire_power = 50,
  fire_range = 5,
  armour = 80,
  upgrades_to = false,
  minimum = { metal = 420, crystal = 30, pilot = 20 },
  subsystems = { drive = 1, gun = 1, mass_death_ray = 2 },
})

define.object_class("drone", {
  extends = "ship",
  name = "Drone",
  description = "A cheap fighter, flown from the world that built it. With no crew, it slowly wears out.",
  glyph = "▴",
  technology = "robotics",
  controller = "unskilled",
  remote_control = true,
  decay_rate = 0.05,
  mass = 30,
  max_health = 40,
  fire_power = 9,
  minimum = { metal = 45 },
  subsystems = { drive = 1, gun = 1 },
})

define.object_class("jammer", {
  extends = "ship",
  name = "Jammer",
  description = "Steals whatever is flown from afar.",
  glyph = "▽",
  technology = "ciphers",
  mass = 150,
  minimum = { metal = 90, pilot = 3 },
  subsystems = { drive = 1, jammer = 1 },
})

define.object_class("courier", {
  extends = "scout",
  name = "Courier",
  description = "Jumps between distant stars.",
  glyph = "△",
  role = "",
  technology = "hyperspace",
  hold = 60,
  minimum = { metal = 80, pilot = 1 },
  capacity = { fuel = 60, scientist = 20 },
  subsystems = { drive = 1, hyperdrive = 5, scanner = 40, cargo = 30 },
})

define.object_class("stasis_pod", {
  name = "Stasis Pod",
  description = "Keeps what it holds as it is.",
  glyph = "□",
  technology = "cryonics",
  controller = "unskilled",
  mass = 60,
  hold = 100,
  minimum = { metal = 40, unskilled = 1 },
  capacity = { unskilled = 300 },
  subsystems = { stasis = 1 },
})

define.object_class("gate", {
  name = "Gate",
  description = "One mouth of a wormhole.",
  glyph = "∩",
  technology = "wormholes",
  controller = "pilot",
  mass = 5000,
  max_health = 300,
  complexity = 14,
  minimum = { metal = 400, crystal = 40, pilot = 5 },
  subsystems = { wormhole = 1 },
})

define.object_class("data_core", {
  name = "Data Core",
  description = "Holds a technology, for another empire to study.",
  glyph = "¤",
  controller = "scientist",
  remote_control = true,
  mass = 1,
  complexity = 1,
  decay_rate = 0,
})
