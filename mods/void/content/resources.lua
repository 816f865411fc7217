define.resource(
  "person",
  { abstract = true, breeds = "unskilled", death_rate = 0.05, min_health = 30, traits = { "organic" } }
)

define.resource("unskilled", { extends = "person", name = "Workers", intelligence = 1, breeding_rate = 0.1 })
define.resource("pilot", { extends = "person", name = "Pilots", intelligence = 3, breeding_rate = 0.01 })
define.resource("scientist", { extends = "person", name = "Scientists", intelligence = 8, breeding_rate = 0.01 })
define.resource("robot", { name = "Robots", intelligence = 2, technology = "robotics", traits = { "machine" } })

define.resource("ore", { name = "Ore", mass = 0.1 })
define.resource("metal", { name = "Metal", mass = 0.1 })
define.resource("slag", { name = "Slag", mass = 0.1 })
define.resource("fuel", { name = "Fuel" })
define.resource("crystal", { name = "Crystal", growth_rate = 0.004, technology = "lattices" })
define.resource("relic", { name = "Relics", growth_rate = -0.001, technology = "precursor_script" })
