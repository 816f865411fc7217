-- The fields that this game adds to the engine's monsters.

declare.kind("ecology", {
  doc = "Where monsters live. Those of one ecology run to each other when they flee.",
  example = 'define.ecology("marsh", { name = "the Marsh" })',
  fields = { name = { type = "string", doc = "What the player calls it." } },
})

define.ecology("wilderlands", { name = "the Wilderlands", aliases = { "wilderness" } })
define.ecology("fortress", { name = "the Fortress" })
define.ecology("mausoleum", { name = "the Mausoleum" })

declare.kind("blow_effect", {
  doc = "What a blow does besides its damage.",
  example = 'define.blow_effect("SCALD", { verb = "scalds", element = "fire" })',
  fields = {
    verb = { type = "string", default = "hits", doc = "How a melee blow is told." },
    element = { type = "string", optional = true, doc = "The element of its damage." },
    status = { type = "id", kind = "status", optional = true, doc = "A status that one blow in four gives." },
    turns = { type = "integer", default = 2, min = 1, doc = "How long that status lasts." },
  },
})

define.blow_effect("HURT", {})
define.blow_effect("SLAM", { verb = "slams", status = "dazed" })
define.blow_effect("BITE", { verb = "bites" })
define.blow_effect("FIRE", { verb = "burns", element = "fire" })

declare.kind("spell", {
  doc = "Magic that a monster may cast at an enemy that it sees.",
  example = 'define.spell("JEER", { cast = function(caster) caster:narrate("{The} jeers.") return true end })',
  fields = {
    cast = {
      type = "function",
      params = { caster = { type = "handle" }, enemy = { type = "handle" } },
      returns = { type = "boolean", optional = true },
      doc = "Casts it and returns true, or returns nothing when it would be of no use now.",
    },
  },
})

declare.kind("class", {
  doc = "A calling that makes one monster in several tougher than its kin.",
  example = 'define.class("Veteran", { health = 2, accuracy = 1 })',
  fields = {
    health = { type = "number", default = 1.3, min = 0.1, doc = "Its health is multiplied by this." },
    accuracy = { type = "integer", default = 0, doc = "Added to its accuracy." },
    evasion = { type = "integer", default = 0, doc = "Added to its evasion." },
  },
})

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
  },
}

local monster_fields = {
  number = { type = "integer", doc = "Its number in the edit file that it came from." },
  rarity = {
    type = "choice",
    choices = { "common", "standard", "rare" },
    default = "standard",
    doc = "Scales its frequency.",
  },
  uniqable = { type = "boolean", default = false, doc = "Whether one may be promoted to a named unique." },
  ecology = { type = "id", kind = "ecology", doc = "Where it lives." },
  type = { type = "string", default = "", doc = 'What sort of creature it is, in lower case, such as "undead".' },
  picks_up = { type = "boolean", default = false, doc = "It picks up what it happens to stand on." },
  armour = { type = "integer", default = 0, min = 0, max = 100, doc = "The percent of damage that it absorbs." },
  evasion = { type = "integer", default = 8, doc = "What an attacker's d20 plus accuracy must reach." },
  accuracy = { type = "integer", default = 0, doc = "Added to its d20 when it attacks." },
  alertness = { type = "integer", default = 0, min = 0, max = 255, doc = "0 starts awake; 255 sleeps deepest." },
  blows = { type = "list", of = blow, default = {}, doc = "Its attacks. Without one it deals `melee_damage`." },
  spells = { type = "list", of = { type = "id", kind = "spell" }, default = {}, doc = "What it can cast." },
  classes = { type = "list", of = { type = "id", kind = "class" }, default = {}, doc = "The callings it may have." },
  idle_actions = { type = "list", of = sayings, default = {}, doc = "What it is seen to do." },
  speech = { type = "list", of = sayings, default = {}, doc = "What it is heard to say." },
}
for name, field in pairs(monster_fields) do
  declare.field("monster", name, field)
end

-- Most of these need a flag, and cost nothing without it. Insert your own between them.
declare.defaults("monster", {
  behaviours = {
    "fidget",
    "talk",
    "flee",
    "cower",
    "loot",
    "regenerate",
    "cast",
    "keep_distance",
    "shoot",
    "melee",
    "roam",
  },
})

local RARITY = { common = 2, standard = 1, rare = 0.4 }

patch.each("monster", function(def)
  def.frequency = { multiply = RARITY[def.rarity] }
  if def.alertness > 0 then def.starts_asleep = true end
  -- The flag would put a plain corpse in place of the one that it names.
  if def.corpse and def.corpse ~= "base:corpse" then def.flags = { remove = { "DROP_CORPSE" } } end
  if #def.corpse_effects > 0 and not def.corpse then def.corpse = "corpse" end
end)
