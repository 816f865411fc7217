-- What is drawn when the player has chosen tiles. Any mod's monster or item gets an icon by these, unless it has one
-- or has `icon = false`.

-- Before the defaults below, so that it can tell which icons a mod chose.
require("tiles")

local BY_TYPE = {
  animal = "paw_print",
  celestial = "sparkles",
  construct = "bot",
  demon = "flame",
  dragon = "origami",
  elemental = "tornado",
  giant = "hammer",
  goblinoid = "venetian_mask",
  humanoid = "swords",
  insect = "bug",
  ooze = "droplet",
  plant = "sprout",
  undead = "skull",
}
local ANIMALS = {
  r = "rat",
  j = "dog",
  w = "dog",
  C = "dog",
  b = "bird",
  B = "bird",
  H = "bird",
  s = "worm",
  W = "worm",
  f = "fish",
  c = "shell",
  R = "turtle",
}

patch.each("monster", function(def)
  local icon = def.faction == 0 and (def.type == "animal" and "cat" or "user")
    or def.unique and "crown"
    or def.type == "animal" and ANIMALS[def.glyph]
    or def.type == "undead" and def.bodiless and "ghost"
    or def.type == "humanoid" and #def.spells > 0 and "wand"
    or BY_TYPE[def.type]
  def:set_default("icon", icon)
end)

local BY_SLOT = {
  hand = "sword",
  back = "bow_arrow",
  body = "shirt",
  arm = "shield",
  head = "hard_hat",
  finger = "circle_dot",
  neck = "gem",
}
local ITEMS =
  { ["!"] = "flask_round", ["?"] = "scroll", ["$"] = "coins", ["%"] = "apple", ["-"] = "key_round", ["="] = "package" }

patch.each("item", function(def)
  def:set_default("icon", BY_SLOT[def.slot or ""] or ITEMS[def.glyph])
end)

patch.corpse("corpse", { icon = "bone" })
patch.corpse("essence", { icon = "sparkles" })

local TERRAIN = {
  ["<"] = "chevrons_up",
  [">"] = "chevrons_down",
  ["¶"] = "tree_deciduous",
  ["¥"] = "tree_pine",
  ["^"] = "triangle_alert",
  ["~"] = "waves",
  ["†"] = "cross",
}

patch.each("terrain", function(def)
  def:set_default("icon", def.closes_to and "door_open" or TERRAIN[def.glyph])
end)
