define.object_class("body", {
  abstract = true,
  natural = true,
  decay_rate = 0,
  hold = 100000,
})

define.object_class("star", {
  extends = "body",
  name = "Star",
  description = "Everything else here goes round it.",
  glyph = "★",
  mass = 1e12,
  safe_orbit = 2,
})

define.object_class("world", {
  extends = "body",
  name = "World",
  description = "Room for many workers, and some ore.",
  glyph = "●",
  role = "world",
  frequency = 3,
  mass = 1e8,
  surface_area = 16,
  armour = 50,
  tools = 0.02,
  homestead = { "shipyard", "refinery", "academy", "laboratory", "scout", "colony_ship" },
  controller = "unskilled",
  minimum = { unskilled = 10 },
  starting = { ore = 2500, crystal = 60 },
  capacity = {
    unskilled = 1200,
    pilot = 200,
    scientist = 40,
    robot = 500,
    crystal = 400,
    metal = 3000,
    slag = 2000,
  },
})

define.object_class("barren_world", {
  extends = "world",
  name = "Barren World",
  description = "Few can live here, but it is rich in ore.",
  glyph = "○",
  frequency = 2,
  mass = 5e7,
  surface_area = 12,
  starting = { ore = 4500, crystal = 120 },
  capacity = {
    unskilled = 300,
    pilot = 40,
    scientist = 20,
    robot = 500,
    crystal = 400,
    metal = 3000,
    slag = 2000,
  },
})

define.object_class("asteroid", {
  extends = "body",
  name = "Asteroid",
  description = "Ore and crystal, for a miner to fetch.",
  glyph = "◆",
  role = "lode",
  frequency = 5,
  mass = 1e5,
  surface_area = 4,
  starting = { ore = 6000, crystal = 300 },
  capacity = { crystal = 300 },
})

define.object_class("gas_giant", {
  extends = "body",
  name = "Gas Giant",
  description = "Fuel, and nowhere to land.",
  glyph = "◎",
  frequency = 3,
  mass = 1e10,
  safe_orbit = 2,
  starting = { fuel = 20000 },
})

define.object_class("derelict", {
  extends = "body",
  name = "Derelict",
  description = "Somebody left in a hurry, long ago.",
  glyph = "¤",
  frequency = 1,
  mass = 2e4,
  surface_area = 2,
  technology = "hyperspace",
  starting = { relic = 40, metal = 500 },
})

define.object_class("wormhole", {
  extends = "body",
  name = "Wormhole",
  description = "Whatever orbits it comes out somewhere else.",
  glyph = "§",
  role = "wormhole",
  mass = 1e9,
})

define.object_class("stand_in", {
  name = "Unknown",
  description = "Its mod is not loaded.",
  glyph = "?",
  scan = 0,
})
