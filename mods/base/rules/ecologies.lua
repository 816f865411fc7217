declare.kind("ecology", {
  doc = "Where monsters live. Those of one ecology run to each other when they flee.",
  example = 'define.ecology("marsh", { name = "the Marsh" })',
  fields = { name = { type = "string", doc = "What the player calls it." } },
})

define.ecology("town", { name = "the town" })
define.ecology("wilderlands", { name = "the Wilderlands", aliases = { "wilderness" } })
define.ecology("fortress", { name = "the Fortress" })
define.ecology("mausoleum", { name = "the Mausoleum" })
define.ecology("keep", { name = "the Keep" })
define.ecology("air", { name = "the Plane of Air", aliases = { "plane_of_air" } })
define.ecology("earth", { name = "the Plane of Earth", aliases = { "plane_of_earth" } })
define.ecology("fire", { name = "the Plane of Fire", aliases = { "plane_of_fire" } })
define.ecology("water", { name = "the Plane of Water", aliases = { "plane_of_water" } })
define.ecology("abyss", { name = "the Abyss" })
