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
  given_at_start = true,
  tools = 4,
  hold = 1000,
  minimum = { ["void:metal"] = 100, ["void:unskilled"] = 20 },
  capacity = { ["void:unskilled"] = 50, ["void:pilot"] = 30, ["void:scientist"] = 30 },
  subsystems = { yard = 1 },
})

define.object_class("refinery", {
  extends = "building",
  name = "Refinery",
  description = "Turns its world's ore into metal.",
  role = "refinery",
  given_at_start = true,
  standing_order = "convert",
  minimum = { ["void:metal"] = 80, ["void:unskilled"] = 10 },
  idle_cost = { ["void:ore"] = 12 },
  waste = { ["void:metal"] = 9, ["void:slag"] = 3 },
  subsystems = { converter = 1 },
})

define.object_class("academy", {
  extends = "building",
  name = "Academy",
  description = "Turns workers into pilots and scientists.",
  role = "academy",
  given_at_start = true,
  standing_order = "convert",
  minimum = { ["void:metal"] = 80, ["void:unskilled"] = 10 },
  idle_cost = { ["void:unskilled"] = 1.5 },
  waste = { ["void:pilot"] = 1, ["void:scientist"] = 0.5 },
  subsystems = { converter = 1 },
})

define.object_class("robot_works", {
  extends = "building",
  name = "Robot Works",
  description = "Turns metal into robots.",
  technology = "robotics",
  standing_order = "convert",
  minimum = { ["void:metal"] = 120, ["void:unskilled"] = 10 },
  idle_cost = { ["void:metal"] = 2 },
  waste = { ["void:robot"] = 1 },
  subsystems = { converter = 1 },
})

define.object_class("laboratory", {
  extends = "building",
  name = "Laboratory",
  description = "Does research, the faster for more scientists.",
  role = "laboratory",
  given_at_start = true,
  controller = "scientist",
  hold = 50,
  minimum = { ["void:metal"] = 100, ["void:scientist"] = 10 },
  capacity = { ["void:scientist"] = 40, ["void:unskilled"] = 30, ["void:robot"] = 20 },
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
  minimum = { ["void:metal"] = 120, ["void:crystal"] = 20, ["void:unskilled"] = 5 },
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
  minimum = { ["void:metal"] = 700, ["void:unskilled"] = 50 },
})
