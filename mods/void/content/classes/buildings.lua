define.object_class("building", {
  abstract = true,
  glyph = "■",
  independent = false,
  mass = 2000,
  footprint = 2,
  max_health = 150,
  controller = "unskilled",
  technology = "rocketry",
})

define.object_class("shipyard", {
  extends = "building",
  name = "Shipyard",
  description = "Builds, repairs and upgrades.",
  role = "yard",
  tools = 4,
  hold = 1000,
  minimum = { metal = 100, unskilled = 20 },
  capacity = { unskilled = 50, pilot = 30, scientist = 30 },
  subsystems = { yard = 1 },
})

define.object_class("refinery", {
  extends = "building",
  name = "Refinery",
  description = "Turns its world's ore into metal.",
  role = "refinery",
  standing_order = "convert",
  minimum = { metal = 80, unskilled = 10 },
  idle_cost = { ore = 12 },
  waste = { metal = 9, slag = 3 },
  subsystems = { converter = 1 },
})

define.object_class("academy", {
  extends = "building",
  name = "Academy",
  description = "Turns workers into pilots and scientists.",
  role = "academy",
  standing_order = "convert",
  minimum = { metal = 80, unskilled = 10 },
  idle_cost = { unskilled = 1.5 },
  waste = { pilot = 1, scientist = 0.5 },
  subsystems = { converter = 1 },
})

define.object_class("robot_works", {
  extends = "building",
  name = "Robot Works",
  description = "Turns metal into robots.",
  technology = "robotics",
  standing_order = "convert",
  minimum = { metal = 120, unskilled = 10 },
  idle_cost = { metal = 2 },
  waste = { robot = 1 },
  subsystems = { converter = 1 },
})

define.object_class("laboratory", {
  extends = "building",
  name = "Laboratory",
  description = "Does research, the faster for more scientists.",
  role = "laboratory",
  controller = "scientist",
  hold = 50,
  minimum = { metal = 100, scientist = 10 },
  capacity = { scientist = 40, unskilled = 30, robot = 20 },
  subsystems = { laboratory = 1, scanner = 25 },
})

define.object_class("turret", {
  extends = "building",
  name = "Turret",
  description = "Guards a world.",
  glyph = "▼",
  role = "turret",
  technology = "lattices",
  standing_order = "defend",
  max_health = 250,
  fire_power = 30,
  fire_range = 5,
  armour = 50,
  minimum = { metal = 120, crystal = 20, unskilled = 5 },
  subsystems = { gun = 1 },
})

define.object_class("beacon", {
  extends = "building",
  name = "Beacon",
  description = "Whoever finishes one wins. Everyone learns where it is begun.",
  glyph = "☼",
  role = "beacon",
  technology = "ascension",
  complexity = 20,
  max_health = 600,
  footprint = 3,
  minimum = { metal = 700, unskilled = 50 },
})
