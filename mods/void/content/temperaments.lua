define.temperament("settler", { name = "Settler", settlers = 3, warships = 1.5, wave = 6 })
define.temperament("warlord", { name = "Warlord", warships = 3, laboratories = 2, wave = 4 })
define.temperament("scholar", { name = "Scholar", warships = 1.5, laboratories = 5, settlers = 1, wave = 7 })
define.temperament("steward", { name = "Steward" })
