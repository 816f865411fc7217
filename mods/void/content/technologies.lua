-- A technology is known by its vague name until it is learnt. Each allows classes, or adds a bonus.

define.technology("rocketry", {
  name = "Rocketry",
  vague_name = "Going up",
  description = "Allows ships.",
  known_at_start = true,
})

define.technology("computers", {
  name = "Computers",
  vague_name = "Counting quickly",
  description = "Research is a quarter faster.",
  complexity = 20,
  bonus = { research = 0.25 },
})

define.technology("alloys", {
  name = "Alloys",
  vague_name = "Mixing metals",
  description = "Armour is half again as good.",
  complexity = 20,
  bonus = { armour = 0.5 },
})

define.technology("lasers", {
  name = "Lasers",
  vague_name = "Tidy light",
  description = "Weapons deal a quarter more.",
  complexity = 25,
  bonus = { fire_power = 0.25 },
})

define.technology("ion_drives", {
  name = "Ion Drives",
  vague_name = "A gentle push",
  description = "Ships are a quarter faster.",
  complexity = 25,
  bonus = { thrust = 0.25 },
})

define.technology("automation", {
  name = "Automation",
  vague_name = "Letting it run",
  description = "Building is half again as fast.",
  complexity = 50,
  vital = { "computers" },
  bonus = { tools = 0.5 },
})

define.technology("ciphers", {
  name = "Ciphers",
  vague_name = "Saying it sideways",
  description = "Protects against jamming, and allows jammers.",
  complexity = 50,
  vital = { "computers" },
  encryption = 1,
})

define.technology("robotics", {
  name = "Robotics",
  vague_name = "Tireless hands",
  description = "Allows drones and robot works.",
  complexity = 70,
  vital = { "computers" },
  helpful = { "automation" },
})

define.technology("grapples", {
  name = "Grapples",
  vague_name = "Holding on",
  description = "Allows tugs.",
  complexity = 40,
  vital = { "alloys" },
})

define.technology("orbital_mining", {
  name = "Orbital Mining",
  vague_name = "A very long spoon",
  description = "Allows skimmers.",
  complexity = 60,
  vital = { "lasers" },
  helpful = { "alloys" },
})

define.technology("lattices", {
  name = "Lattices",
  vague_name = "How crystals stack",
  description = "Allows turrets.",
  complexity = 70,
  vital = { "lasers" },
  helpful = { "alloys" },
})

define.technology("cryonics", {
  name = "Cryonics",
  vague_name = "A long nap",
  description = "Allows stasis pods.",
  complexity = 60,
  helpful = { "automation" },
})

define.technology("heavy_hulls", {
  name = "Heavy Hulls",
  vague_name = "Bigger boxes",
  description = "Allows cruisers, which have death rays.",
  complexity = 110,
  vital = { "alloys" },
  helpful = { "lasers", "ion_drives" },
})

define.technology("fusion", {
  name = "Fusion",
  vague_name = "A small star",
  description = "Ships are faster, and weapons stronger.",
  complexity = 180,
  vital = { "ion_drives" },
  helpful = { "lasers" },
  bonus = { thrust = 0.25, fire_power = 0.25 },
})

define.technology("quantum_ciphers", {
  name = "Quantum Ciphers",
  vague_name = "Saying it both ways",
  description = "The best protection against jamming.",
  complexity = 200,
  vital = { "ciphers" },
  helpful = { "lattices" },
  encryption = 2,
})

define.technology("hyperspace", {
  name = "Hyperspace",
  vague_name = "A short cut",
  description = "Allows couriers, which can jump.",
  complexity = 300,
  vital = { "fusion" },
  helpful = { "computers" },
})

define.technology("capital_ships", {
  name = "Capital Ships",
  vague_name = "The biggest box",
  description = "Allows dreadnoughts.",
  complexity = 400,
  vital = { "heavy_hulls" },
  helpful = { "fusion" },
})

define.technology("precursor_script", {
  name = "Precursor Script",
  vague_name = "Those marks on the relics",
  description = "Research is half again as fast.",
  complexity = 350,
  vital = { "computers" },
  helpful = { "quantum_ciphers", "lattices" },
  bonus = { research = 0.5 },
  min_intelligence = 100,
})

define.technology("wormholes", {
  name = "Wormholes",
  vague_name = "A hole with two ends",
  description = "Allows gates.",
  complexity = 400,
  vital = { "hyperspace" },
  helpful = { "lattices" },
  min_intelligence = 100,
})

define.technology("ascension", {
  name = "Ascension",
  vague_name = "What the relics were for",
  description = "Allows the Beacon, which wins the game.",
  complexity = 1100,
  vital = { "wormholes", "precursor_script" },
  helpful = { "capital_ships", "robotics" },
  min_intelligence = 100,
})
