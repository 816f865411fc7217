-- The fields that this game adds to the engine's monsters. An edit file can set any of them on an `X:` line.

local duty = require("minds.duty")

local sayings = {
  type = "record",
  fields = {
    frequency = { type = "integer", min = 1, doc = "One chance in this many, each turn that it is awake." },
    text = { type = "string", doc = "The words." },
  },
}

local blow = {
  type = "record",
  fields = {
    method = { type = "choice", choices = { "hit", "shoot" }, default = "hit", doc = "In melee, or from afar." },
    effect = { type = "id", kind = "blow_effect", default = "HURT", doc = "What it does besides damage." },
    dice = { type = "dice", default = "0", doc = "Its damage." },
    verb = {
      type = "string",
      optional = true,
      doc = 'How it is told, such as "bites". By default, its effect\'s verb.',
    },
  },
}

---@param name string
---@param schema table
local function field(name, schema)
  declare.field("monster", name, schema)
end

---@param name string
---@param of table
---@param doc string
---@param order? number
local function list(name, of, doc, order)
  field(name, { type = "list", of = of, default = {}, doc = doc, order = order })
end

-- What it is.
field("number", { type = "integer", doc = "Its number in the edit file that it came from." })
field("rarity", {
  type = "choice",
  choices = { "common", "standard", "rare" },
  default = "standard",
  doc = "Scales its frequency.",
})
field("ecology", { type = "id", kind = "ecology", doc = "Where it lives." })
field("type", { type = "string", default = "", doc = 'What sort of creature it is, in lower case, such as "undead".' })
field("sentient", { type = "boolean", doc = "It has words, and a champion's death routs it. By default, by its type." })
field("bodiless", { type = "boolean", default = false, doc = "It leaves an essence in place of a corpse." })
field("unique", { type = "boolean", default = false, doc = "There is only one, and others take heart from it." })
field("uniqable", { type = "boolean", default = false, doc = "Whether one may be promoted to a named unique." })
field("experience", { type = "integer", min = 0, doc = "What killing it is worth. By default, by its level." })
list("classes", { type = "id", kind = "class" }, "The classes that it may have.")
field("class_bonus", { type = "integer", default = 1, min = 0, max = 20, doc = "The levels that a class adds." })

-- How it fights. In a form, `order` puts armour and evasion after speed, and blows after flags.
field("armour", {
  type = "integer",
  default = 0,
  min = 0,
  max = 100,
  order = 40,
  doc = "The percent of damage that it absorbs.",
})
field("evasion", { type = "integer", default = 8, order = 50, doc = "What an attacker's d20 and bonuses must reach." })
field("accuracy", { type = "integer", default = 0, doc = "Added to its d20, as is half its level." })
field("damage_bonus", { type = "integer", default = 0, doc = "Added to its blows, as is half its level." })
list("blows", blow, "Its attacks, one at a time. Without one that hits, it deals `melee_damage`.", 20)
field("melee_effect", { type = "id", kind = "blow_effect", default = "HURT", doc = "The effect of `melee_damage`." })
field("missile", { type = "string", default = "shot", doc = 'The name of what it shoots, such as "arrow".' })
list("spells", { type = "id", kind = "spell" }, "What it can cast.")
field(
  "spell_frequency",
  { type = "integer", default = 4, min = 1, doc = "It thinks of a spell on one go in this many." }
)
field("max_mana", { type = "integer", default = 0, min = 0, doc = "What a player's spells draw on." })
field("spell_power", { type = "integer", default = 0, doc = "Added to its level for the strength of its spells." })

-- How it lives.
field("alertness", { type = "integer", default = 0, min = 0, max = 255, doc = "0 starts awake; 255 sleeps deepest." })
field("stealth", {
  type = "integer",
  default = 0,
  min = 0,
  max = 100,
  doc = "The percent by which sleepers are slower to notice it.",
})
field("afraid", { type = "boolean", default = false, doc = "It runs from every enemy, hurt or not." })
field("picks_up", { type = "boolean", default = false, doc = "It picks up what it happens to stand on." })
field("follows_stairs", { type = "boolean", default = true, doc = "It can follow a player to another level." })
list("escorts", { type = "id", kind = "monster" }, "Whom it brings or summons. By default, lesser ones of its ecology.")
list("hates", { type = "integer", min = 1 }, "The factions that it picks fights with.")
list("idle_actions", sayings, "What it is seen to do.")
list("speech", sayings, "What it is heard to say.")

local RARITY = { common = 2, standard = 1, rare = 0.4 }
local MINDLESS = { animal = true, insect = true, plant = true, ooze = true, construct = true, elemental = true }

patch.each("monster", function(def)
  def.frequency = { multiply = RARITY[def.rarity] }
  if def.alertness > 0 and not duty.is_among(def.behaviours) then def:set_default("starts_asleep", true) end
  def:set_default("sentient", not MINDLESS[def.type])
  -- The flag would put a plain corpse in place of the one that it names.
  if def.corpse and def.corpse ~= "base:corpse" then def.flags = { remove = { "DROP_CORPSE" } } end
  if #def.corpse_effects > 0 then def:set_default("corpse", "corpse") end
end)
